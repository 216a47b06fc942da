#include "lab/surfer.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_set>

#include "lab/search_model.h"

namespace amble {
namespace {

bool Happens(double chance, Rng& rng) { return std::uniform_real_distribution()(rng) < chance; }

// Some pleasing pages are only glanced at, and some dull ones stay open while the kettle boils.
double NoisyEngagement(bool pleased, Rng& rng) {
  if (!Happens(pleased ? 0.7 : 0.1, rng)) return 0;
  return std::uniform_real_distribution(pleased ? 0.5 : 0.0, 1.0)(rng);
}

Rng SurferStream(std::uint64_t seed, const Surfer& surfer, std::uint64_t purpose) {
  std::seed_seq seeds{seed, std::uint64_t{surfer.number}, purpose};
  return Rng(seeds);
}

}  // namespace

const Profile& FinalInterests(const World& world, const Surfer& surfer) {
  const std::size_t step = surfer.kind == SurferKind::kChanging ? 1 : 0;
  return world.surfers[(surfer.number + step) % world.surfers.size()];
}

double SteadyAppeal(const Profile& coverage, const Profile& interests) {
  constexpr double kAtBest = 0.6;  // For a page on their favourite topic.
  return kAtBest * std::inner_product(coverage.begin(), coverage.end(), interests.begin(), 0.0) /
         std::ranges::max(interests);
}

std::vector<Search> Surf(const World& world, const Surfer& surfer, Guide& guide, std::size_t days,
                         std::uint64_t seed) {
  Rng moods = SurferStream(seed, surfer, 0);
  Rng luck = SurferStream(seed, surfer, 1);
  Rng draws = SurferStream(seed, surfer, 2);
  std::vector<Search> searches(days);
  for (std::size_t day = 0; day < days; ++day) {
    const Profile& interests =
        day < days / 2 ? world.surfers[surfer.number] : FinalInterests(world, surfer);
    const std::size_t topic = TopicDraw(interests.begin(), interests.end())(moods);
    Search& search = searches[day];
    for (bool approved = false; !approved && search.views.size() < kSurferPatience;) {
      const auto site = guide.Next(search, draws);
      if (!site) break;
      const Profile& coverage = world.coverage[*site];
      const bool pleased = Happens(
          surfer.kind == SurferKind::kMoody ? coverage[topic] : SteadyAppeal(coverage, interests),
          luck);
      approved = pleased && Happens(surfer.approves, luck);
      search.views.push_back({*site, approved ? Verdict::kApproved : Verdict::kSkipped,
                              surfer.watched ? NoisyEngagement(pleased, luck) : 0});
    }
    guide.Learn(search);
  }
  return searches;
}

double MeanClicks(std::span<const Search> searches) {
  std::size_t clicks = 0;
  for (const Search& search : searches) clicks += search.views.size();
  return static_cast<double>(clicks) / static_cast<double>(searches.size());
}

double NewSiteShare(std::span<const Search> searches, std::size_t first) {
  std::unordered_set<SiteId> shown;
  double pages = 0;
  double new_sites = 0;
  for (std::size_t day = 0; day < searches.size(); ++day) {
    for (const View& view : searches[day].views) {
      const bool is_new = shown.insert(view.site).second;
      if (day < first) continue;
      ++pages;
      if (is_new) ++new_sites;
    }
  }
  return new_sites / std::max(pages, 1.0);
}

}  // namespace amble
