#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "lab/guide.h"
#include "lab/world.h"

namespace amble {

enum class SurferKind {
  kMoody,     // Wants one topic a day, as in the surfing paper.
  kSteady,    // Likes any page with a chance that follows all of their interests at once.
  kChanging,  // Steady, but halfway through takes on the next surfer's interests.
};

// One of a world's surfers, and how they behave.
struct Surfer {
  std::size_t number = 0;
  SurferKind kind = SurferKind::kMoody;
  double approves = 1;   // The share of pleasing pages for which they press the button.
  bool watched = false;  // Whether their views come with a noisy sign of engagement.
};

inline constexpr std::size_t kSurferPatience = 100;  // Pages, after which a search is abandoned.

// The interests that the surfer has in the second half of a run.
const Profile& FinalInterests(const World& world, const Surfer& surfer);

// The chance that one visit pleases a steady surfer.
double SteadyAppeal(const Profile& coverage, const Profile& interests);

// One search a day. With one seed, a surfer has the same moods whatever the guide.
std::vector<Search> Surf(const World& world, const Surfer& surfer, Guide& guide, std::size_t days,
                         std::uint64_t seed);

// Of one or more searches.
double MeanClicks(std::span<const Search> searches);

// The share of the pages from day `first` on whose sites had never been shown before.
double NewSiteShare(std::span<const Search> searches, std::size_t first);

}  // namespace amble
