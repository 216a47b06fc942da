#include "app/catalog/sites.h"

#include <fmt/core.h>

#include "app/addresses.h"
#include "app/ambling/drawing.h"
#include "app/catalog/importer.h"
#include "base/text.h"
#include "catalog/opml.h"
#include "store/catalog/site_listing.h"
#include "store/circles/friends.h"

namespace amble {
namespace {

enum class SiteOrder { kProbability, kSite };
constexpr auto kSiteOrderNames = NamesFor<SiteOrder>("probability", "site");
constexpr auto kSiteSelectionNames = NamesFor<SiteSelection>("blocked", "resting");
constexpr auto kHealthNames = NamesFor<Health>("unchecked", "ok", "failing", "resting");

SiteFilter FilterOfRequest(const Request& request) {
  SiteFilter filter{.text = std::string(Trimmed(request.TextOr("query", "")))};
  if (request.Has("only")) filter.selection = request.Choice("only", kSiteSelectionNames);
  if (request.Has("category")) filter.category = request.Text("category");
  return filter;
}

Json SiteTable(Core& core, const Request& request, std::size_t offset, std::size_t limit) {
  Database& db = core.db();
  const std::vector<double> chances = FirstPageChances(core, request.now());
  std::vector<SiteId> ids = SelectSites(db, FilterOfRequest(request), request.now());
  const auto chance_of = [&](SiteId id) { return id < chances.size() ? chances[id] : 0; };
  if (!request.Has("sort") || request.Choice("sort", kSiteOrderNames) == SiteOrder::kProbability) {
    std::ranges::stable_sort(ids, std::greater(), chance_of);
  }
  Json sites = Json::array();
  for (std::size_t i = offset; i < std::min(offset + limit, ids.size()); ++i) {
    const Site site = FindSite(db, ids[i]).value();
    sites.push_back({{"site", site.name},
                     {"url", site.url},
                     {"title", site.title},
                     {"category", core.inputs().CategoryName(site.category)},
                     {"probability", chance_of(site.id)},
                     {"health", kHealthNames[HealthOf(db, site.id, request.now())]},
                     {"has_feed", !site.feed.empty()},
                     {"blocked", site.blocked},
                     {"from_friends", IsFromFriends(db, site.id)}});
  }
  Json table{{"total", ids.size()}};
  table["sites"] = std::move(sites);
  return table;
}

// From now on the site is the user's own, whatever becomes of the lists that name it.
void FileSite(Database& db, Site site, const std::string& category) {
  site.category = CategoryFinder(db).Ensure(category, kOwnUnsorted);
  site.imported = false;
  if (site.id == 0) {
    InsertSite(db, site);
  } else {
    UpdateSite(db, site);
  }
  NoteInputsChanged(db);
}

}  // namespace

Json OnSites(Core& core, const Request& request) {
  return SiteTable(core, request, request.Offset(), request.Limit());
}

Json AllSites(Core& core, const Request& request) {
  return std::move(SiteTable(core, request, 0, INT32_MAX)["sites"]);
}

Json OnCategories(Core& core, const Request& /*request*/) {
  Json categories = Json::array();
  for (const auto& [name, sites] : CategorySizes(core.db())) {
    categories.push_back({{"name", name}, {"sites", sites}});
  }
  return {{"categories", std::move(categories)}};
}

Json OnAddSite(Core& core, const Request& request) {
  const List list{.entries = {{.url = RequireAddress(request.Text("url")).ToString()}}};
  Site site = SiteOfCandidate(core.db(), CandidatesOf(list).sites.at(0));
  const bool added = !site.InCatalog();
  site.listed = true;
  site.blocked = false;
  const std::string category = request.TextOr("category", "");
  FileSite(core.db(), site,
           category.empty() ? core.inputs().CategoryName(site.category) : category);
  return {{"site", site.name}, {"added", added}};
}

Json OnMoveSite(Core& core, const Request& request) {
  const std::string& name = request.Text("site");
  std::optional<Site> site = FindSite(core.db(), name);
  if (!site) site = FindSite(core.db(), CatalogSite(RequireAddress(name)));
  if (!site || !site->listed) {
    throw Error(ErrorCode::kNotFound, fmt::format("{} is not in the catalog.", name));
  }
  FileSite(core.db(), *site, request.Text("category"));
  return Done();
}

std::string CatalogAsOpml(Core& core, Millis /*now*/) {
  Inputs& inputs = core.inputs();
  std::vector<ListEntry> entries;
  ForEachSite(core.db(), [&](const Site& site) {
    if (!site.InCatalog()) return;
    entries.push_back({.url = site.feed.empty() ? site.url : site.feed,
                       .home = site.provisional ? site.feed : site.url,
                       .title = site.title.empty() ? site.name : site.title,
                       .category = inputs.CategoryName(site.category),
                       .is_feed = !site.feed.empty()});
  });
  std::ranges::stable_sort(entries, {}, &ListEntry::category);
  return WriteOpml("Amble catalog", entries);
}

}  // namespace amble
