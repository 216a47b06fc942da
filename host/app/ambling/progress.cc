#include "app/ambling/progress.h"

#include <map>
#include <numeric>

#include "app/ambling/drawing.h"
#include "store/history.h"
#include "store/snapshots.h"

namespace amble {
namespace {

constexpr auto kVerdictNames = NamesFor<Verdict>("skipped", "approved", "less");

// What rises and falls is measured against the strategy of at least this many searches ago.
constexpr Lesson kTrendLessons = 20;
constexpr std::size_t kSitesPerList = 8;
constexpr int kRecentViews = 300;

struct Trend {
  std::vector<double> now;
  std::vector<double> before;
};

Trend ReadTrend(Core& core, Millis now) {
  Inputs& inputs = core.inputs();
  const Snapshot old =
      LatestSnapshot(core.db(), inputs.learner_key(), NextLesson(core.db()) - 1 - kTrendLessons);
  return {FirstPageChances(core, now), FirstPageChances(core, *inputs.MakeLearner(old.cells), now)};
}

struct RecentViews {
  int pages = 0;
  int approvals = 0;
};

std::map<std::string, RecentViews> RecentViewsByCategory(Database& db) {
  std::map<std::string, RecentViews> recent;
  for (const HistoryRow& row : ReadHistory(db, {.limit = kRecentViews})) {
    ++recent[row.category].pages;
    if (row.verdict == Verdict::kApproved) ++recent[row.category].approvals;
  }
  return recent;
}

Json CategoryTrends(Core& core, const Trend& trend) {
  struct Total {
    int sites = 0;
    double now = 0;
    double before = 0;
  };
  const Catalog& catalog = core.inputs().catalog();
  std::map<CategoryId, Total> totals;
  for (SiteId site = 0; site < catalog.category.size(); ++site) {
    if (!catalog.Has(site)) continue;
    const CategoryId category = catalog.category[site];
    Total& total = totals[category == kListUnsorted ? kOwnUnsorted : category];
    total = {total.sites + 1, total.now + trend.now[site], total.before + trend.before[site]};
  }
  auto recent = RecentViewsByCategory(core.db());
  Json categories = Json::array();
  for (const auto& [id, total] : totals) {
    const std::string name = core.inputs().CategoryName(id);
    categories.push_back({{"name", name},
                          {"sites", total.sites},
                          {"probability", total.now},
                          {"before", total.before},
                          {"pages", recent[name].pages},
                          {"approvals", recent[name].approvals}});
  }
  std::ranges::stable_sort(categories.get_ref<Json::array_t&>(), std::greater(),
                           [](const Json& row) { return row["probability"].get<double>(); });
  return categories;
}

// The sites with the greatest positive `measure`.
Json LeadingSites(Core& core, const Trend& trend, const std::function<double(SiteId)>& measure) {
  constexpr double kRoundingNoise = 1e-12;
  std::vector<SiteId> ids(trend.now.size());
  std::iota(ids.begin(), ids.end(), 0);
  std::vector<SiteId> leaders(std::min(ids.size(), kSitesPerList));
  std::ranges::partial_sort_copy(ids, leaders, std::greater(), measure, measure);
  Json sites = Json::array();
  for (const SiteId id : leaders) {
    if (measure(id) < kRoundingNoise) break;
    const Site site = FindSite(core.db(), id).value();
    sites.push_back({{"site", site.name},
                     {"category", core.inputs().CategoryName(site.category)},
                     {"probability", trend.now[id]},
                     {"before", trend.before[id]}});
  }
  return sites;
}

}  // namespace

Json OnHistory(Core& core, const Request& request) {
  const auto limit = static_cast<std::size_t>(request.Limit());
  const auto rows = ReadHistory(core.db(), {.approved_only = request.FlagOr("approved_only", false),
                                            .text = request.TextOr("query", ""),
                                            .before = request.FindInteger("before"),
                                            .limit = request.Limit() + 1});
  Json views = Json::array();
  for (const HistoryRow& row : std::span(rows).first(std::min(rows.size(), limit))) {
    views.push_back({{"view", row.view},
                     {"at", row.at},
                     {"url", row.url},
                     {"title", row.title},
                     {"site", row.site},
                     {"category", row.category},
                     {"verdict", kVerdictNames[row.verdict]}});
  }
  return {{"views", views}, {"more", rows.size() > limit}};
}

Json OnOverview(Core& core, const Request& request) {
  Database& db = core.db();
  Json days = Json::array();
  for (const DayTotals& day : ReadDayTotals(db, request.now() - 365 * kDay, request.now())) {
    days.push_back({{"day", day.day}, {"pages", day.pages}, {"approvals", day.approvals}});
  }
  const Trend trend = ReadTrend(core, request.now());
  const auto rise = [&](SiteId site) { return trend.now[site] - trend.before[site]; };
  const auto& categories = core.inputs().catalog().category;
  return {{"sites", std::ranges::count_if(categories, [](CategoryId id) { return id != 0; })},
          {"pages", CountViews(db)},
          {"approvals", CountApprovals(db)},
          {"days", days},
          {"categories", CategoryTrends(core, trend)},
          {"rising", LeadingSites(core, trend, rise)},
          {"falling", LeadingSites(core, trend, [&](SiteId site) { return -rise(site); })}};
}

}  // namespace amble
