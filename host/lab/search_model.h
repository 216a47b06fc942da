#pragma once

#include <cstddef>
#include <random>
#include <span>
#include <vector>

#include "lab/objective.h"

namespace amble {

struct SearchOutcome {
  std::size_t entry = 0;   // Of the strategy: the site that was approved.
  std::size_t length = 0;  // Y.
};

// Draws how a day's search under one strategy ends, without clicking through it. By equation 21 of
// the surfing paper, Y and the approved site are independent once the topic is known.
class SearchModel {
 public:
  // A longer search counts as this long. Its rating is next to nothing either way.
  static constexpr std::size_t kLongest = 10'000;

  // `coverage` has one profile for each entry of `x`, and must outlive this.
  SearchModel(std::span<const Profile> coverage, Chances x);

  SearchOutcome Draw(std::size_t topic, Rng& rng);

 private:
  std::span<const Profile> coverage_;
  Chances x_;
  // For each topic asked for so far, the running sum of equation 14.
  std::vector<std::vector<double>> running_rho_;
};

// Draws the topic of a surfer's day.
using TopicDraw = std::discrete_distribution<std::size_t>;

}  // namespace amble
