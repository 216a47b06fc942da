#include "learning/default/reason.h"

#include <algorithm>

namespace amble::default_learner {
namespace {

// Below this, approvals are too faint, old or second-hand to be given as a reason.
constexpr double kWorthMentioning = 0.3;

bool TurnsFromSkipped(ShelfIndex shelf, const Search& so_far, const Shelves& shelves) {
  return so_far.views.size() >= 2 && std::ranges::none_of(so_far.views, [&](const View& view) {
           return shelves.OfSite(view.site) == shelf;
         });
}

}  // namespace

Reason ReasonFor(SiteId site, const Search& so_far, const Shelves& shelves, const Taste& taste,
                 bool remembers_all) {
  const ShelfIndex shelf = shelves.OfSite(site).value_or(0);
  const auto is_liked = [](const PerHabit<Count>& counts) {
    return std::max(counts[kSteady].liked, counts[kMoody].liked) >= kWorthMentioning;
  };
  const auto place = taste.PlaceOf(site);
  if (place && is_liked(taste.sites[*place].counts)) return Reason::kLikedSite;
  if (place && taste.advised && is_liked(taste.heard.sites[*place])) return Reason::kFriends;
  if (!shelves[shelf].IsUnsorted() && is_liked(taste.alone.said[shelf].counts)) {
    return Reason::kLikedCategory;
  }
  if (shelves[shelf].ticked) return Reason::kInterest;
  if (!shelves[shelf].IsUnsorted() && TurnsFromSkipped(shelf, so_far, shelves))
    return Reason::kChangeOfTopic;

  const bool knows_taste = std::ranges::any_of(taste.alone.said, is_liked, &ShelfCounts::counts);
  const bool is_new = remembers_all && !(place && taste.sites[*place].shown);
  return knows_taste && is_new ? Reason::kNewSite : Reason::kChance;
}

}  // namespace amble::default_learner
