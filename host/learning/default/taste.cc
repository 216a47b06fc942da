#include "learning/default/taste.h"

#include <algorithm>
#include <iterator>

namespace amble::default_learner {
namespace {

PerHabit<Count> CountsOf(const Tally& tally) {
  return {{{tally.liked, tally.tries[kSteady]}, {tally.liked, tally.tries[kMoody]}}};
}

}  // namespace

Taste::Taste(const Shelves& shelves, const Evidence& evidence, std::span<const SiteCounts> heard_of)
    : rest(shelves.Size()) {
  std::vector<SiteCounts> shown;
  shown.reserve(evidence.sites.size());
  for (const auto& [site, tally] : evidence.sites) {
    if (const auto shelf = shelves.OfSite(site))
      shown.push_back({site, *shelf, true, CountsOf(tally)});
  }
  sites.reserve(shown.size() + heard_of.size());
  std::ranges::set_union(shown, heard_of, std::back_inserter(sites), {}, &SiteCounts::site,
                         &SiteCounts::site);

  for (const auto& [category, tally] : evidence.categories) {
    if (const auto shelf = shelves.OfCategory(category)) rest[*shelf].counts = CountsOf(tally);
  }
  for (const auto& [category, searches] : evidence.moods) {
    if (const auto shelf = shelves.OfCategory(category)) rest[*shelf].moods = searches;
  }
  alone = FitOutlook(shelves, sites, rest, {});
}

std::optional<std::size_t> Taste::PlaceOf(SiteId site) const {
  const auto found = std::ranges::lower_bound(sites, site, {}, &SiteCounts::site);
  if (found == sites.end() || found->site != site) return std::nullopt;
  return found - sites.begin();
}

}  // namespace amble::default_learner
