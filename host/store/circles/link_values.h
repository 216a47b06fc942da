#pragma once

#include "circle/link_items.h"
#include "store/database.h"
#include "store/searches.h"

namespace amble {

// Link items as the catalog, the history and the events hold them.

// `row` is the id of the site, the search or the event's page. Only an event needs its `key`.
ItemValue ReadItemValue(Database& db, ItemKind kind, std::int64_t row, std::int64_t key);

// Each returns the row.
SiteId WriteLinkedSite(Database& db, const LinkedSite& linked);
SiteId WriteLinkedBlock(Database& db, const LinkedSite& site);
SearchId WriteLinkedSearch(Database& db, std::optional<SearchId> known, std::int64_t key,
                           const LinkedSearch& search);

// Nothing for an event that was counted before, and whose page is no longer kept.
std::optional<std::int64_t> WriteLinkedEvent(Database& db, std::int64_t key,
                                             const LinkedEvent& event, Millis now);

// For an event, returns the trust site whose evidence must be summed afresh.
std::optional<std::int64_t> RemoveItemValue(Database& db, ItemKind kind, std::int64_t row,
                                            std::int64_t key);

// Has the searches learned in the order of time, on which all linked computers agree.
void OrderLessonsByTime(Database& db);

}  // namespace amble
