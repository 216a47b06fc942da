#pragma once

#include <optional>
#include <vector>

#include "app/core.h"
#include "store/catalog/freshness.h"
#include "store/catalog/sites.h"

namespace amble {

// A search is abandoned when the following Next comes later than this.
inline constexpr Millis kSearchPatience = 30 * kMinute;

// A clock that was set back ends a search as one that moved on does.
bool HasLapsed(const StoredSearch& search, Millis now);

struct Draw {
  Site site;
  Post page;
  std::optional<Reason> reason;  // Nothing for a repeat.
  double chance = 0;
};

// Chooses the page that follows those of `search`, and stores nothing. Throws kEmptyCatalog, with
// the cause, if there is none to show.
Draw DrawPage(Core& core, const std::optional<StoredSearch>& search, Millis now);

// The sites that the search in progress will come to if the user keeps skipping.
std::vector<SiteId> UpcomingSites(Core& core, std::size_t count, Millis now);

// The learner as the first page of the next search will find it.
std::unique_ptr<Learner> LearnerForNewSearch(Core& core, Millis now);

// The strategy, by SiteId: each site's chance of being the first page of a new day's search.
std::vector<double> FirstPageChances(Core& core, const Learner& learner, Millis now);
std::vector<double> FirstPageChances(Core& core, Millis now);

}  // namespace amble
