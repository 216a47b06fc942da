#include "store/circles/sharing.h"

#include "store/revisions.h"

namespace amble {
namespace {

void NoteSharingChanged(Database& db) { db.Run("UPDATE circle_revisions SET sharing = random()"); }

std::vector<ShareableView> ShareableViewsOf(Database& db, std::int64_t search) {
  std::vector<ShareableView> views;
  Rows rows = db.Query(
      "SELECT shareable, page_withheld, name, views.url, "
      "iif(approved_url = views.url, approved_title, views.title), host, verdict, min(chance, 1), "
      "at, "
      "(SELECT at FROM views AS later WHERE later.id > views.id AND NOT "
      "(SELECT found_alone FROM searches WHERE id = later.search_id) AND later.at >= views.at "
      "ORDER BY later.id LIMIT 1) "
      "FROM views CROSS JOIN sites ON sites.id = site_id WHERE search_id = ? ORDER BY views.id",
      search);
  bool shareable = false;
  for (ShareableView v; rows.Next(shareable, v.page_withheld, v.page.site, v.page.url, v.page.title,
                                  v.host, v.verdict, v.chance, v.at, v.next_at);) {
    ++v.position;
    if (shareable) views.push_back(v);
  }
  return views;
}

}  // namespace

std::int64_t StateOfSharedHistory(Database& db) {
  return db.Find<std::int64_t>("SELECT learning / 2 + sharing / 2 FROM revisions, circle_revisions")
      .value();
}

void ForEachShareableSearch(
    Database& db, Millis from,
    const std::function<void(Millis last_at, const std::vector<ShareableView>&)>& visit) {
  Rows rows = db.Query(
      "SELECT id, last_at FROM searches "
      "WHERE id IN (SELECT search_id FROM views WHERE at >= ? AND shareable) "
      "AND last_at >= ? AND +lesson IS NOT NULL AND NOT found_alone ORDER BY last_at, id",
      from - kDay, from);
  std::int64_t search = 0;
  for (Millis last_at = 0; rows.Next(search, last_at);) {
    visit(last_at, ShareableViewsOf(db, search));
  }
}

void ForEachEventOn(Database& db, std::string_view host, Millis from, Millis to,
                    const std::function<void(const std::string& url, const Event&)>& visit) {
  Rows rows = db.Query(
      "SELECT url, kind, at, ms, depth FROM pages JOIN events ON page_id = pages.id "
      "WHERE site_id = (SELECT id FROM trust_sites WHERE name = ?1) AND last_at >= ?2 "
      "AND at BETWEEN ?2 AND ?3 ORDER BY at, events.id",
      host, from, to);
  std::string url;
  for (Event e; rows.Next(url, e.kind, e.at, e.ms, e.depth);) visit(url, e);
}

void SharePage(Database& db, const SharedPage& page, std::string_view host, Millis now) {
  db.Run("INSERT INTO shared_pages VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET title = ?4",
         page.url, page.site, host, page.title, now);
  NoteSharingChanged(db);
}

void UnsharePage(Database& db, std::string_view url, std::string_view drawn_url) {
  db.Run("DELETE FROM shared_pages WHERE url = ?", url);
  db.Run(
      "UPDATE views INDEXED BY approvals_by_time SET page_withheld = 1 WHERE verdict = 1 AND url "
      "IN (?, ?)",
      url, drawn_url);
  NoteSharingChanged(db);
}

void ForEachSharedPage(Database& db, Millis from,
                       const std::function<void(Millis, const SharedPage&)>& visit) {
  Rows rows = db.Query(
      "SELECT at, site, url, title FROM shared_pages WHERE at >= ? ORDER BY at, url", from);
  Millis at = 0;
  for (SharedPage page; rows.Next(at, page.site, page.url, page.title);) visit(at, page);
}

void ForgetCirclesPage(Database& db, std::string_view url, std::string_view drawn_url) {
  db.Run("DELETE FROM shared_pages WHERE url IN (?, ?)", url, drawn_url);
  db.Run("DELETE FROM friend_pages WHERE url IN (?, ?)", url, drawn_url);
}

void ForgetCirclesSite(Database& db, std::string_view site) {
  db.Run("DELETE FROM shared_pages WHERE ? IN (site, host)", site);
  db.Run("DELETE FROM friend_pages WHERE ? IN (site, host)", site);
  if (db.Run("UPDATE sites SET listed = 0 WHERE name = ? AND from_friends", site) > 0) {
    NoteInputsChanged(db);
  }
}

void ForgetSharedBetween(Database& db, Millis from, Millis to) {
  db.Run("DELETE FROM shared_pages WHERE at BETWEEN ? AND ?", from, to);
}

void TellCirclesOfForgetting(Database& db) {
  NoteSharingChanged(db);
  db.Run("UPDATE link_changes SET forgotten = 1");
  // A part may still hold events that were folded here, of which no change is noted.
  db.Run(
      "UPDATE circle_records SET due = 1 "
      "WHERE member_id IN (SELECT id FROM members WHERE is_self)");
}

}  // namespace amble
