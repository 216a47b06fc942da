#include "store/catalog/sites.h"

#include <algorithm>

#include "store/revisions.h"

#define SELECT_SITES                                                                      \
  "SELECT id, name, url, title, category_id, listed, blocked, public, bookmarked, feed, " \
  "provisional, imported FROM sites "

namespace amble {
namespace {

bool NextSite(Rows& rows, Site& s) {
  return rows.Next(s.id, s.name, s.url, s.title, s.category, s.listed, s.blocked, s.is_public,
                   s.bookmarked, s.feed, s.provisional, s.imported);
}

std::optional<Site> FirstSite(Rows rows) {
  Site site;
  if (!NextSite(rows, site)) return std::nullopt;
  return site;
}

}  // namespace

std::optional<Site> FindSite(Database& db, std::string_view name) {
  return FirstSite(db.Query(SELECT_SITES "WHERE name = ?", name));
}

std::optional<Site> FindSite(Database& db, SiteId id) {
  return FirstSite(db.Query(SELECT_SITES "WHERE id = ?", id));
}

std::optional<Site> FindSiteByFeed(Database& db, std::string_view feed) {
  return FirstSite(db.Query(SELECT_SITES "WHERE feed = ? AND feed != ''", feed));
}

void ForEachSite(Database& db, const std::function<void(const Site&)>& visit) {
  Rows rows = db.Query(SELECT_SITES "ORDER BY id");
  for (Site site; NextSite(rows, site);) visit(site);
}

SiteId InsertSite(Database& db, const Site& site) {
  return static_cast<SiteId>(db.Insert(
      "INSERT INTO sites (name, url, title, category_id, listed, blocked, public, bookmarked, "
      "feed, provisional, imported) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      site.name, site.url, site.title, site.category, site.listed, site.blocked, site.is_public,
      site.bookmarked, site.feed, site.provisional, site.imported));
}

void UpdateSite(Database& db, const Site& site) {
  db.Run(
      "UPDATE sites SET name = ?, url = ?, title = ?, category_id = ?, listed = ?, blocked = ?, "
      "public = ?, bookmarked = ?, feed = ?, provisional = ?, imported = ? WHERE id = ?",
      site.name, site.url, site.title, site.category, site.listed, site.blocked, site.is_public,
      site.bookmarked, site.feed, site.provisional, site.imported, site.id);
}

bool IsStillWanted(Database& db, SiteId id) {
  return db
      .Query(
          "SELECT 1 FROM views WHERE site_id = ?1 AND verdict = 1 "
          "UNION ALL SELECT 1 FROM source_sites WHERE site_id = ?1",
          id)
      .Next();
}

void RemoveFromCatalog(Database& db, SiteId id) {
  SetListed(db, id, false);
  DeleteUnneededSites(db);
}

void DeleteUnneededSites(Database& db) {
  db.Run(
      "DELETE FROM sites WHERE NOT listed AND NOT blocked AND NOT EXISTS "
      "(SELECT 1 FROM views WHERE site_id = sites.id)");
}

void SetListed(Database& db, SiteId id, bool listed) {
  db.Run("UPDATE sites SET listed = ? WHERE id = ?", listed, id);
  NoteInputsChanged(db);
}

void SetBlocked(Database& db, SiteId id, bool blocked) {
  db.Run("UPDATE sites SET blocked = ? WHERE id = ?", blocked, id);
  NoteInputsChanged(db);
}

void SetCategory(Database& db, SiteId id, CategoryId category) {
  db.Run("UPDATE sites SET category_id = ? WHERE id = ?", category, id);
  NoteInputsChanged(db);
}

Catalog LoadCatalog(Database& db, const std::vector<std::string>& languages) {
  Catalog catalog;
  catalog.category.resize(db.Find<SiteId>("SELECT max(id) FROM sites").value_or(0) + 1);
  SiteId id = 0;
  Rows rows =
      db.Query("SELECT id, category_id FROM sites WHERE listed AND NOT blocked AND url != feed");
  for (CategoryId category = 0; rows.Next(id, category);) catalog.category.at(id) = category;
  if (languages.empty()) return catalog;

  Rows stated = db.Query("SELECT id, language FROM sites WHERE language IS NOT NULL");
  for (std::string language; stated.Next(id, language);) {
    if (std::ranges::count(languages, language) == 0) catalog.category.at(id) = 0;
  }
  return catalog;
}

std::vector<SiteId> SitesWithoutPage(Database& db) {
  return db.List<SiteId>("SELECT id FROM sites WHERE url = feed");
}

std::unordered_map<CategoryId, std::string> ReadCategoryNames(Database& db) {
  std::unordered_map<CategoryId, std::string> names;
  Rows rows = db.Query("SELECT id, name FROM categories");
  CategoryId id = 0;
  for (std::string name; rows.Next(id, name);) names[id] = name;
  return names;
}

std::optional<CategoryId> FindCategory(Database& db, std::string_view name) {
  return db.Find<CategoryId>("SELECT id FROM categories WHERE name = ?", name);
}

CategoryId EnsureCategory(Database& db, std::string_view name) {
  if (const auto id = FindCategory(db, name)) return *id;
  NoteInputsChanged(db);
  return static_cast<CategoryId>(db.Insert("INSERT INTO categories (name) VALUES (?)", name));
}

}  // namespace amble
