#include "store/searches.h"

#define SELECT_SEARCHES "SELECT id, last_at, lesson, found_alone, added_site, seed FROM searches "
#define SELECT_VIEWS                                                                   \
  "SELECT id, search_id, site_id, at, url, title, is_home, chance, host, engagement, " \
  "verdict, shareable FROM views "

namespace amble {
namespace {

bool NextSearch(Rows& rows, StoredSearch& s) {
  return rows.Next(s.id, s.last_at, s.lesson, s.found_alone, s.added_site, s.seed);
}

std::optional<StoredSearch> FirstSearch(Rows rows) {
  StoredSearch search;
  if (!NextSearch(rows, search)) return std::nullopt;
  return search;
}

bool NextView(Rows& rows, StoredView& v) {
  return rows.Next(v.id, v.search, v.site, v.at, v.url, v.title, v.is_home, v.chance, v.host,
                   v.engagement, v.verdict, v.shareable);
}

}  // namespace

std::optional<StoredSearch> FindSearch(Database& db, SearchId id) {
  return FirstSearch(db.Query(SELECT_SEARCHES "WHERE id = ?", id));
}

std::optional<StoredSearch> SearchInProgress(Database& db) {
  return FirstSearch(db.Query(SELECT_SEARCHES "WHERE lesson IS NULL AND NOT found_alone"));
}

SearchId InsertSearch(Database& db, const StoredSearch& search) {
  return db.Insert(
      "INSERT INTO searches (last_at, lesson, found_alone, added_site, seed) VALUES (?, ?, ?, ?, "
      "?)",
      search.last_at, search.lesson, search.found_alone, search.added_site, search.seed);
}

Lesson NextLesson(Database& db) {
  // An imported snapshot takes a number of its own.
  return db
      .Find<Lesson>(
          "SELECT 1 + max(coalesce((SELECT max(lesson) FROM searches), 0), "
          "coalesce((SELECT max(lesson) FROM snapshots), 0))")
      .value();
}

void SetLesson(Database& db, SearchId id, std::optional<Lesson> lesson) {
  db.Run("UPDATE searches SET lesson = ? WHERE id = ?", lesson, id);
}

void MergeSearches(Database& db, SearchId earlier, const StoredSearch& later) {
  db.Run("UPDATE views SET search_id = ? WHERE search_id = ?", earlier, later.id);
  db.Run("UPDATE searches SET last_at = ? WHERE id = ?", later.last_at, earlier);
  db.Run("DELETE FROM searches WHERE id = ?", later.id);
}

std::optional<StoredView> FindView(Database& db, ViewId id) {
  StoredView view;
  if (Rows rows = db.Query(SELECT_VIEWS "WHERE id = ?", id); NextView(rows, view)) return view;
  return std::nullopt;
}

std::vector<StoredView> ViewsOf(Database& db, SearchId search) {
  std::vector<StoredView> views;
  Rows rows = db.Query(SELECT_VIEWS "WHERE search_id = ? ORDER BY id", search);
  for (StoredView view; NextView(rows, view);) views.push_back(view);
  return views;
}

std::optional<StoredView> FindApproval(Database& db, std::string_view url,
                                       std::string_view kept_url) {
  const auto id = db.Find<ViewId>(
      "SELECT max(id) FROM views WHERE verdict = 1 AND approved_url IN (?, ?)", url, kept_url);
  return id ? FindView(db, *id) : std::nullopt;
}

int PositionOf(Database& db, const StoredView& view) {
  return db
      .Find<int>("SELECT count(*) FROM views WHERE search_id = ? AND id <= ?", view.search, view.id)
      .value();
}

ViewId LastViewId(Database& db) {
  return db.Find<ViewId>("SELECT seq FROM sqlite_sequence WHERE name = 'views'").value_or(0);
}

ViewId InsertView(Database& db, const StoredView& view) {
  db.Run("UPDATE searches SET last_at = ? WHERE id = ?", view.at, view.search);
  return db.Insert(
      "INSERT INTO views (search_id, site_id, at, url, title, is_home, chance, host, engagement, "
      "verdict, shareable) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      view.search, view.site, view.at, view.url, view.title, view.is_home, view.chance, view.host,
      view.engagement, view.verdict, view.shareable);
}

void RemoveView(Database& db, const StoredView& view) {
  db.Run("DELETE FROM views WHERE id = ?", view.id);
  db.Run(
      "DELETE FROM searches WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM views WHERE search_id = "
      "?1)",
      view.search);
}

void SetLanding(Database& db, ViewId id, std::string_view title, std::string_view host) {
  db.Run(
      "UPDATE views SET title = coalesce(nullif(?, ''), title), "
      "host = coalesce(nullif(?, ''), host) WHERE id = ?",
      title, host, id);
}

void SetEngagement(Database& db, ViewId id, double engagement) {
  db.Run("UPDATE views SET engagement = ? WHERE id = ?", engagement, id);
}

void SetApproved(Database& db, ViewId id, std::string_view url, std::string_view title) {
  db.Run("UPDATE views SET verdict = 1, approved_url = ?, approved_title = ? WHERE id = ?", url,
         title, id);
}

void SetNotApproved(Database& db, ViewId id, Verdict verdict) {
  db.Run("UPDATE views SET verdict = ?, approved_url = NULL, approved_title = NULL WHERE id = ?",
         verdict, id);
}

Search ReadSearch(Database& db, const StoredSearch& search) {
  Search read{.found_alone = search.found_alone};
  Rows rows = db.Query(
      "SELECT site_id, verdict, engagement FROM views WHERE search_id = ? ORDER BY id", search.id);
  for (View v; rows.Next(v.site, v.verdict, v.engagement);) read.views.push_back(v);
  return read;
}

void ForEachLesson(Database& db, Lesson after, std::int64_t limit,
                   const std::function<void(Lesson, const Search&)>& visit) {
  Rows rows = db.Query("SELECT * FROM (" SELECT_SEARCHES
                       "WHERE lesson > ? ORDER BY lesson DESC LIMIT ?) ORDER BY lesson",
                       after, limit);
  for (StoredSearch search; NextSearch(rows, search);) {
    visit(*search.lesson, ReadSearch(db, search));
  }
}

}  // namespace amble
