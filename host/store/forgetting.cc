#include "store/forgetting.h"

#include "store/backups.h"
#include "store/catalog/sites.h"
#include "store/circles/sharing.h"
#include "store/revisions.h"
#include "store/snapshots.h"
#include "store/trust/blackouts.h"
#include "store/trust/events.h"

// Whether the address in a column is on the site ?1.
#define IS_ON_SITE(column) \
  "instr(replace(replace(" column ", '://www.', '//'), ':', '/'), '//' || ?1 || '/')"

// Events are kept by host, so those of a publisher or a section ?1 are told by their address.
#define IS_IN_SECTION "(instr(?1, '/') AND " IS_ON_SITE("url || '/'") ")"

namespace amble {
namespace {

// Removes the views whose ids the query gives, and what only they kept in the store.
int RemoveViews(Database& db, Rows doomed) {
  std::vector<ViewId> ids;
  for (ViewId id = 0; doomed.Next(id);) ids.push_back(id);
  std::optional<Lesson> earliest;
  for (const ViewId id : ids) {
    const StoredView view = FindView(db, id).value();
    if (const auto lesson = FindSearch(db, view.search)->lesson) {
      earliest = std::min(*lesson, earliest.value_or(*lesson));
    }
    RemoveView(db, view);
  }
  if (earliest) UnlearnFrom(db, *earliest);
  return static_cast<int>(ids.size());
}

}  // namespace

void FinishForgetting(Database& db, const std::vector<TrustSiteId>& touched, Millis now) {
  for (const TrustSiteId site : touched) {
    db.Run(
        "DELETE FROM pages WHERE site_id = ? AND NOT EXISTS "
        "(SELECT 1 FROM events WHERE page_id = pages.id)",
        site);
    db.Run(
        "UPDATE pages SET last_at = (SELECT max(at) FROM events WHERE page_id = pages.id) "
        "WHERE site_id = ?",
        site);
    RecountSite(db, site, now);
  }
  DeleteUnneededSites(db);
  TellCirclesOfForgetting(db);
  db.Run("INSERT INTO scrubs_due DEFAULT VALUES");
}

Forgotten ForgetPage(Database& db, const std::string& url, const std::string& drawn_url,
                     Millis now) {
  AddBlackout(db, url, 0, now);
  ForgetCirclesPage(db, url, drawn_url);
  const auto touched = db.List<TrustSiteId>("SELECT site_id FROM pages WHERE url = ?", url);
  const Forgotten forgotten{
      .events =
          db.Run("DELETE FROM events WHERE page_id = (SELECT id FROM pages WHERE url = ?)", url),
      .views = RemoveViews(
          db, db.Query("SELECT id FROM views WHERE url IN (?1, ?2) OR approved_url IN (?1, ?2)",
                       url, drawn_url))};
  FinishForgetting(db, touched, now);
  return forgotten;
}

Forgotten ForgetSite(Database& db, const std::string& site, Millis now) {
  AddBlackout(db, site, 0, now);
  ForgetCirclesSite(db, site);
  if (const auto known = FindSite(db, site)) RemoveFromImportedSnapshots(db, known->id);
  const auto touched =
      db.List<TrustSiteId>("SELECT DISTINCT site_id FROM pages WHERE " IS_IN_SECTION, site);
  const Forgotten forgotten{
      .events =
          db.Run("DELETE FROM events WHERE page_id IN (SELECT pages.id FROM pages JOIN "
                 "trust_sites ON trust_sites.id = site_id WHERE name = ?1 OR " IS_IN_SECTION ")",
                 site),
      .views = RemoveViews(
          db,
          db.Query("SELECT id FROM views WHERE site_id = (SELECT id FROM sites WHERE name = ?1) "
                   "OR " IS_ON_SITE("url") " OR " IS_ON_SITE("approved_url") " OR host = ?1",
                   site))};
  db.Run("DELETE FROM trust_sites WHERE name = ?", site);
  db.Run("DELETE FROM waiting_sites WHERE name = ?", site);
  FinishForgetting(db, touched, now);
  return forgotten;
}

Forgotten ForgetTimes(Database& db, Millis from, Millis to, Millis now) {
  AddBlackout(db, "", from, std::min(to, now));
  ForgetSharedBetween(db, from, to);
  const auto touched = db.List<TrustSiteId>(
      "SELECT DISTINCT site_id FROM pages JOIN events ON page_id = pages.id "
      "WHERE last_at >= ?1 AND at BETWEEN ?1 AND ?2",
      from, to);
  const Forgotten forgotten{
      .events = db.Run("DELETE FROM events WHERE at BETWEEN ? AND ?", from, to),
      .views =
          RemoveViews(db, db.Query("SELECT id FROM views WHERE at BETWEEN ? AND ?", from, to))};
  FinishForgetting(db, touched, now);
  return forgotten;
}

Forgotten ForgetEverything(Database& db, Millis now) {
  AddBlackout(db, "", 0, now);
  ForgetSharedBetween(db, 0, kEndOfTime);
  const Forgotten forgotten{.events = db.Run("DELETE FROM events"),
                            .views = db.Run("DELETE FROM views")};
  db.RunScript("DELETE FROM trust_sites; DELETE FROM searches; DELETE FROM snapshots");
  NoteLearningChanged(db);
  FinishForgetting(db, {}, now);
  return forgotten;
}

void EraseDeletedRows(Database& db) {
  // FTS5 keeps deleted words, even through VACUUM, until its index is rebuilt.
  db.RunScript(
      "INSERT INTO page_words (page_words) VALUES ('rebuild');"
      "INSERT INTO friend_words (friend_words) VALUES ('rebuild'); VACUUM");
  if (db.Find<bool>("PRAGMA wal_checkpoint(TRUNCATE)").value()) {
    throw Error(ErrorCode::kStoreBusy,
                "That is forgotten, but another program is reading the store, so traces remain in "
                "its files for now. Amble will try again to erase them.");
  }
}

void ScrubIfDue(Database& db, const std::filesystem::path& folder, Millis now) {
  const auto due = db.Find<std::int64_t>("SELECT max(id) FROM scrubs_due");
  if (!due) return;
  EraseDeletedRows(db);
  Database(RotateBackups(db, folder, now, /*keep=*/1).file).Run("DELETE FROM scrubs_due");
  db.Run("DELETE FROM scrubs_due WHERE id <= ?", *due);
}

}  // namespace amble
