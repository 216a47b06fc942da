#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "learning/types.h"
#include "store/database.h"

namespace amble {

struct Site {
  SiteId id = 0;
  std::string name;
  std::string url;
  std::string title;
  CategoryId category = kOwnUnsorted;
  bool listed = true;
  bool blocked = false;
  bool is_public = false;
  bool bookmarked = false;
  std::string feed;
  bool provisional = false;
  bool imported = false;

  bool InCatalog() const { return listed && !blocked; }
  bool operator==(const Site&) const = default;
};

std::optional<Site> FindSite(Database& db, std::string_view name);
std::optional<Site> FindSite(Database& db, SiteId id);
std::optional<Site> FindSiteByFeed(Database& db, std::string_view feed);

// Visits every row, in the catalog or not, in the order of their ids.
void ForEachSite(Database& db, const std::function<void(const Site&)>& visit);

// Adds a row and returns its id. The caller notes that the inputs changed, once for many rows.
SiteId InsertSite(Database& db, const Site& site);

// Writes every field of an existing row. Here too the caller notes that the inputs changed.
void UpdateSite(Database& db, const Site& site);

// Whether one of its pages is approved, or a source names it.
bool IsStillWanted(Database& db, SiteId id);

// Takes a site out of the catalog. Its row stays only if history or a block needs it.
void RemoveFromCatalog(Database& db, SiteId id);
void DeleteUnneededSites(Database& db);

void SetListed(Database& db, SiteId id, bool listed);
void SetBlocked(Database& db, SiteId id, bool blocked);
void SetCategory(Database& db, SiteId id, CategoryId category);

// The sites to draw from: those that have a page. With `languages`, those that state another one
// are left out.
Catalog LoadCatalog(Database& db, const std::vector<std::string>& languages);

// Sites known only by a feed on a host of feeds, which has yet to say where their pages are.
std::vector<SiteId> SitesWithoutPage(Database& db);

// The pools of unsorted sites have the empty name.
std::unordered_map<CategoryId, std::string> ReadCategoryNames(Database& db);

// Names match in any letter case.
std::optional<CategoryId> FindCategory(Database& db, std::string_view name);
CategoryId EnsureCategory(Database& db, std::string_view name);

}  // namespace amble
