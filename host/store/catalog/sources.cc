#include "store/catalog/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "store/catalog/sites.h"
#include "store/revisions.h"

#define IS_RELEASED " IN (SELECT value FROM json_each(?1)) "

namespace amble {

Source EnsureSource(Database& db, Source source) {
  db.Query(
        "INSERT INTO sources (kind, key, name, public, at) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET public = public OR excluded.public RETURNING id, public",
        source.kind, source.key, source.name, source.is_public, source.at)
      .Next(source.id, source.is_public);
  return source;
}

std::optional<Source> FindSource(Database& db, SourceId id) {
  Source s{.id = id};
  Rows rows = db.Query("SELECT kind, key, name, public, at FROM sources WHERE id = ?", id);
  if (!rows.Next(s.kind, s.key, s.name, s.is_public, s.at)) return std::nullopt;
  return s;
}

int RemoveSource(Database& db, SourceId id) {
  int removed = 0;
  for (const auto number :
       db.List<std::int64_t>("SELECT DISTINCT part FROM source_sites WHERE source_id = ?", id)) {
    removed += ReleaseSites(db, {id, number}, {});
  }
  db.Run("DELETE FROM sources WHERE id = ?", id);
  return removed;
}

std::vector<SourceSummary> SummariseSources(Database& db) {
  std::unordered_map<SourceId, std::int64_t> sizes;
  Rows links = db.Query("SELECT DISTINCT site_id, source_id FROM source_sites");
  SiteId site = 0;
  for (SourceId source = 0; links.Next(site, source);) ++sizes[source];

  std::vector<SourceSummary> summaries;
  Rows rows = db.Query(
      "SELECT id, (SELECT count(*) FROM waiting_sites AS waiting CROSS JOIN fetches "
      "ON waiting_id = waiting.id WHERE waiting.source_id = sources.id AND due_at IS NOT NULL), "
      "(SELECT max(error) FROM fetches WHERE source_id = sources.id) FROM sources ORDER BY id "
      "DESC");
  for (SourceSummary s; rows.Next(s.source.id, s.waiting, s.error);) {
    summaries.push_back(
        {FindSource(db, s.source.id).value(), sizes[s.source.id], s.waiting, s.error});
  }
  return summaries;
}

bool LinkSite(Database& db, SourcePart part, SiteId site,
              std::optional<CategoryId> former_category) {
  return db.Run("INSERT OR IGNORE INTO source_sites VALUES (?, ?, ?, ?)", part.source, part.number,
                site, former_category) > 0;
}

int ReleaseSites(Database& db, SourcePart part, const std::vector<SiteId>& kept) {
  std::vector<SiteId> sites =
      db.List<SiteId>("SELECT site_id FROM source_sites WHERE source_id = ? AND part = ?",
                      part.source, part.number);
  std::erase_if(sites, [&](SiteId site) { return std::ranges::binary_search(kept, site); });
  if (sites.empty()) return 0;
  const std::string released = fmt::format("[{}]", fmt::join(sites, ","));
  db.Run(
      "UPDATE sites SET category_id = former_category_id FROM source_sites WHERE "
      "site_id" IS_RELEASED
      "AND source_id = ?2 AND part = ?3 AND former_category_id AND id = site_id AND imported",
      released, part.source, part.number);
  db.Run("DELETE FROM source_sites WHERE site_id" IS_RELEASED "AND source_id = ?2 AND part = ?3",
         released, part.source, part.number);
  const int removed =
      db.Run("UPDATE sites SET listed = 0 WHERE id" IS_RELEASED
             "AND imported AND NOT EXISTS (SELECT 1 FROM source_sites WHERE site_id = sites.id) "
             "AND NOT EXISTS (SELECT 1 FROM views WHERE site_id = sites.id AND verdict = 1)",
             released);
  DeleteUnneededSites(db);
  db.Run(
      "UPDATE sites SET bookmarked = 0 WHERE id" IS_RELEASED
      "AND public AND (SELECT kind FROM sources WHERE id = ?2) = ?3 AND NOT EXISTS (SELECT 1 FROM "
      "source_sites CROSS JOIN sources ON sources.id = source_id WHERE site_id = sites.id AND kind "
      "= ?3)",
      released, part.source, SourceKind::kBookmarks);
  db.Run(
      "UPDATE sites SET public = 0 WHERE id" IS_RELEASED
      "AND (SELECT public FROM sources WHERE id = ?2) AND NOT EXISTS (SELECT 1 FROM source_sites "
      "CROSS JOIN sources ON sources.id = source_id WHERE site_id = sites.id AND sources.public)",
      released, part.source);
  NoteInputsChanged(db);
  return removed;
}

void MoveLinks(Database& db, SiteId from, SiteId to) {
  db.Run(
      "UPDATE OR REPLACE source_sites SET site_id = ?, former_category_id = NULL WHERE site_id = ?",
      to, from);
}

std::optional<std::int64_t> InsertWaitingSite(Database& db, const WaitingSite& site) {
  return db.Find<std::int64_t>(
      "INSERT OR IGNORE INTO waiting_sites (source_id, name, url, title, category) "
      "VALUES (?, ?, ?, ?, ?) RETURNING id",
      site.source, site.name, site.url, site.title, site.category);
}

WaitingSite ReadWaitingSite(Database& db, std::int64_t id) {
  WaitingSite site{.id = id};
  db.Query("SELECT source_id, name, url, title, category FROM waiting_sites WHERE id = ?", id)
      .Next(site.source, site.name, site.url, site.title, site.category);
  return site;
}

bool IsWaiting(Database& db, SourceId source, std::string_view name) {
  return db
      .Find<Millis>(
          "SELECT due_at FROM waiting_sites AS waiting CROSS JOIN fetches ON waiting_id = "
          "waiting.id "
          "WHERE waiting.source_id = ? AND name = ?",
          source, name)
      .has_value();
}

void RemoveWaitingSite(Database& db, SourceId source, std::string_view name) {
  db.Run("DELETE FROM waiting_sites WHERE source_id = ? AND name = ?", source, name);
}

}  // namespace amble
