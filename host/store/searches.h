#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

using SearchId = std::int64_t;
using ViewId = std::int64_t;

// The place of an ended search in the order of learning, from 1.
using Lesson = std::int64_t;

struct StoredView {
  ViewId id = 0;
  SearchId search = 0;
  SiteId site = 0;
  Millis at = 0;
  std::string url;
  std::string title;
  bool is_home = false;
  double chance = 0;
  std::string host;
  double engagement = 0;
  Verdict verdict = Verdict::kSkipped;
  bool shareable = false;
};

struct StoredSearch {
  SearchId id = 0;
  Millis last_at = 0;
  std::optional<Lesson> lesson;  // Nothing while it is in progress.
  bool found_alone = false;
  bool added_site = false;
  std::uint64_t seed = 0;
};

std::optional<StoredSearch> FindSearch(Database& db, SearchId id);
std::optional<StoredSearch> SearchInProgress(Database& db);
SearchId InsertSearch(Database& db, const StoredSearch& search);

// The number that the next search to end will get.
Lesson NextLesson(Database& db);
void SetLesson(Database& db, SearchId id, std::optional<Lesson> lesson);

// Moves the pages of `later` to the end of `earlier`.
void MergeSearches(Database& db, SearchId earlier, const StoredSearch& later);

std::optional<StoredView> FindView(Database& db, ViewId id);
std::vector<StoredView> ViewsOf(Database& db, SearchId search);
ViewId InsertView(Database& db, const StoredView& view);

// A search goes with its last view.
void RemoveView(Database& db, const StoredView& view);

// The latest approval of a page, under either spelling of its address.
std::optional<StoredView> FindApproval(Database& db, std::string_view url,
                                       std::string_view kept_url);

// Its place in its search, from 1.
int PositionOf(Database& db, const StoredView& view);

// Never goes down, even when views are removed.
ViewId LastViewId(Database& db);

// An empty `title` or `host` leaves the old one.
void SetLanding(Database& db, ViewId id, std::string_view title, std::string_view host);
void SetEngagement(Database& db, ViewId id, double engagement);
void SetApproved(Database& db, ViewId id, std::string_view url, std::string_view title);
void SetNotApproved(Database& db, ViewId id, Verdict verdict);

// A search as learners see it.
Search ReadSearch(Database& db, const StoredSearch& search);

// Visits the last `limit` searches that ended after lesson `after`, in order.
void ForEachLesson(Database& db, Lesson after, std::int64_t limit,
                   const std::function<void(Lesson, const Search&)>& visit);

}  // namespace amble
