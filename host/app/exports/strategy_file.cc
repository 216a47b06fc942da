#include "app/exports/strategy_file.h"

#include <fmt/core.h>

#include <unordered_map>

#include "app/ambling/drawing.h"
#include "app/configure.h"
#include "app/exports/export_file.h"
#include "catalog/csv.h"
#include "catalog/url.h"
#include "store/snapshots.h"

namespace amble {
namespace {

// A file may change these, which shape the strategy, and never the privacy settings.
constexpr std::array kStrategySettings{"learner",   "gain",     "floor",
                                       "rating",    "grouping", "adventure",
                                       "interests", "left_out", "only_category"};

Json StrategySettingsIn(const Json& settings) {
  Json chosen = Json::object();
  for (const char* key : kStrategySettings) {
    if (settings.contains(key)) chosen[key] = settings[key];
  }
  return chosen;
}

Json ExportedSite(Inputs& inputs, const Site& site) {
  Json row{
      {"site", site.name}, {"url", site.url}, {"category", inputs.CategoryName(site.category)}};
  if (!site.title.empty()) row["title"] = site.title;
  if (!site.feed.empty()) row["feed"] = site.feed;
  if (site.category == kListUnsorted) row["from_list"] = true;
  if (site.is_public) row["public"] = true;
  if (site.bookmarked) row["bookmarked"] = true;
  if (site.blocked) row["blocked"] = true;
  return row;
}

// The pools of unsorted sites have no name, and the same id in every store.
Json ExportedCategory(Inputs& inputs, CategoryId id) {
  return id <= kListUnsorted ? Json(id) : Json(inputs.CategoryName(id));
}

Json ExportedCell(Inputs& inputs, const Cell& cell, const std::string& site) {
  Json row{{"kind", cell.kind}, {"value", cell.value}};
  if (cell.index != 0) row["index"] = cell.index;
  if (cell.site != 0) row["site"] = site;
  if (cell.category != 0) row["category"] = ExportedCategory(inputs, cell.category);
  if (cell.topic != 0) row["topic"] = ExportedCategory(inputs, cell.topic);
  return row;
}

CategoryId ImportedCategory(Database& db, const Request& row, std::string_view key) {
  if (!row.Has(key)) return 0;
  if (row.Value(key).is_string()) return EnsureCategory(db, row.Text(key));
  return row.Integer(key, kOwnUnsorted, kListUnsorted);
}

void ImportSiteRow(Database& db, const Request& row, bool listed) {
  const CategoryId pool = row.FlagOr("from_list", false) ? kListUnsorted : kOwnUnsorted;
  const Site site{
      .name = row.Text("site"),
      .url = RequireUrl(row.Text("url")).ToString(),
      .title = row.TextOr("title", ""),
      .category = row.Text("category").empty() ? pool : ImportedCategory(db, row, "category"),
      .listed = listed,
      .blocked = row.FlagOr("blocked", false),
      .is_public = row.FlagOr("public", false),
      .bookmarked = row.FlagOr("bookmarked", false),
      .feed = row.Has("feed") ? RequireUrl(row.Text("feed")).ToString() : ""};
  auto known = FindSite(db, site.name);
  if (!known) {
    InsertSite(db, site);
    return;
  }
  if (listed && !known->listed) SetListed(db, known->id, true);
  if (site.blocked) SetBlocked(db, known->id, true);
  if (listed && known->category != site.category) SetCategory(db, known->id, site.category);
  if (site.bookmarked && !known->bookmarked) {
    known = FindSite(db, site.name);
    known->bookmarked = true;
    UpdateSite(db, *known);
  }
}

Cell ImportedCell(Database& db, const Request& row) {
  const auto site = row.Has("site") ? FindSite(db, row.Text("site")) : Site();
  if (!site) {
    throw Error(ErrorCode::kBadFile, fmt::format("The learner's state names {}, which the file "
                                                 "does not list.",
                                                 row.Text("site")));
  }
  constexpr double kAnyNumber = std::numeric_limits<double>::max();
  return {static_cast<std::uint16_t>(row.Integer("kind", 0, UINT16_MAX)),
          static_cast<std::uint16_t>(row.FindInteger("index", 0, UINT16_MAX).value_or(0)),
          site->id,
          ImportedCategory(db, row, "category"),
          ImportedCategory(db, row, "topic"),
          row.Number("value", -kAnyNumber, kAnyNumber)};
}

}  // namespace

std::string StrategyAsJson(Core& core, Millis now) {
  const auto learner = LearnerForNewSearch(core, now);
  const std::vector<double> chances = FirstPageChances(core, *learner, now);
  const Cells cells = learner->Save();
  Inputs& inputs = core.inputs();
  std::unordered_map<SiteId, std::string> named;
  for (const Cell& cell : cells) named[cell.site];

  ExportWriter file("strategy");
  Json outside = Json::array();
  file.BeginList("strategy");
  ForEachSite(core.db(), [&](const Site& site) {
    if (named.contains(site.id)) named[site.id] = site.name;
    Json row = ExportedSite(inputs, site);
    if (site.InCatalog()) {
      row["probability"] = chances[site.id];
      file.Row(row);
    } else if (site.blocked || named.contains(site.id)) {
      outside.push_back(std::move(row));
    }
  });
  file.EndList();
  file.Field("outside", outside);
  file.Field("settings", StrategySettingsIn(ToJson(inputs.settings())));
  file.BeginList("state");
  for (const Cell& cell : cells) {
    const std::string& site = named[cell.site];
    if (cell.site == 0 || !site.empty()) file.Row(ExportedCell(inputs, cell, site));
  }
  file.EndList();
  return std::move(file).Finish();
}

std::string StrategyAsCsv(Core& core, Millis now) {
  const std::vector<double> chances = FirstPageChances(core, now);
  Inputs& inputs = core.inputs();
  std::string text = CsvLine({"site", "probability", "category", "url"});
  ForEachSite(core.db(), [&](const Site& site) {
    if (!site.InCatalog()) return;
    text += CsvLine({site.name, fmt::format("{}", chances[site.id]),
                     inputs.CategoryName(site.category), site.url});
  });
  return text;
}

std::size_t ImportStrategy(Core& core, const Request& file) {
  Database& db = core.db();
  const Json& sites = file.List("strategy", kMostExportRows);
  for (const Json& row : sites) ImportSiteRow(db, {row, file.now()}, /*listed=*/true);
  for (const Json& row : file.List("outside", kMostExportRows)) {
    ImportSiteRow(db, {row, file.now()}, /*listed=*/false);
  }
  Cells cells;
  for (const Json& row : file.List("state", kMostExportRows)) {
    cells.push_back(ImportedCell(db, {row, file.now()}));
  }
  NoteInputsChanged(db);
  Configure(core, StrategySettingsIn(file.Value("settings")), file.now());
  // Ended now, or it would be learned on top of a state that may already hold it.
  if (const auto search = SearchInProgress(db)) core.EndSearch(search->id);
  SaveImportedSnapshot(db, core.inputs().learner_key(), cells);
  return sites.size();
}

}  // namespace amble
