#include "app/trust/scores.h"

#include "app/addresses.h"
#include "store/circles/friends.h"
#include "trust/circle_score.h"
#include "trust/score.h"

namespace amble {
namespace {

enum class TrustOrder { kEstimate, kScore, kSite, kRating, kRecent };
constexpr auto kTrustOrderNames =
    NamesFor<TrustOrder>("estimate", "score", "site", "rating", "recent");

std::vector<RatedSignals> SignalsOf(const std::vector<TrustSite>& rated, Millis now) {
  std::vector<RatedSignals> signals;
  signals.reserve(rated.size());
  for (const TrustSite& site : rated)
    signals.push_back({site.evidence.SignalsAt(now), *site.rating});
  return signals;
}

// The fields that a site and a page have in common.
Json BreakdownJson(const Evidence& evidence) {
  Json events = Json::object();
  Json earned = Json::object();
  const auto earnings = Earnings(evidence);
  for (std::size_t kind = 0; kind < kEventKinds; ++kind) {
    if (evidence.counts[kind] == 0) continue;
    events[kEventKindNames.all[kind]] = evidence.counts[kind];
    if (kind < kTableKinds) earned[kEventKindNames.all[kind]] = earnings[kind];
  }
  return {{"score", Score(evidence)},
          {"events", std::move(events)},
          {"earned", std::move(earned)},
          {"last_at", evidence.last_at}};
}

Json CircleTrustJson(Database& db, std::string_view site) {
  const std::vector<double> scores = FriendsScores(db, site);
  const auto score = CircleScore(scores);
  return score ? Json{{"score", *score}, {"members", scores.size()}} : Json();
}

Json TrustJson(Database& db, const TrustSite& site, const Estimator& estimator, Millis now) {
  Json trust = BreakdownJson(site.evidence);
  trust["site"] = site.name;
  trust["estimate"] = estimator.Estimate(site.evidence.SignalsAt(now));
  trust["read_ms"] = site.evidence.read_ms;
  trust["rating"] = OrNull(site.rating);
  trust["circle"] = CircleTrustJson(db, site.name);
  return trust;
}

// Smaller comes first; the site's name breaks ties.
double SortKey(const TrustSite& site, TrustOrder order, const Estimator& estimator, Millis now) {
  switch (order) {
    case TrustOrder::kEstimate:
      return -estimator.Estimate(site.evidence.SignalsAt(now));
    case TrustOrder::kScore:
      return -Score(site.evidence);
    case TrustOrder::kRating:
      return -site.rating.value_or(0);
    case TrustOrder::kRecent:
      return -static_cast<double>(site.evidence.last_at);
    case TrustOrder::kSite:
      break;
  }
  return 0;
}

Json TrustTable(Core& core, const Request& request, std::size_t offset, std::size_t limit) {
  const Millis now = request.now();
  const Estimator estimator = FitEstimator(core.db(), now);
  const TrustOrder order =
      request.Has("sort") ? request.Choice("sort", kTrustOrderNames) : TrustOrder::kEstimate;
  std::vector<std::pair<double, std::string>> ranked;
  ForEachTrustSite(core.db(), request.TextOr("query", ""), [&](const TrustSite& site) {
    ranked.emplace_back(SortKey(site, order, estimator, now), site.name);
  });

  const auto end = std::ranges::next(ranked.begin(), std::ptrdiff_t(offset + limit), ranked.end());
  if (request.FlagOr("reverse", false)) {
    std::ranges::partial_sort(ranked, end, std::greater());
  } else {
    std::ranges::partial_sort(ranked, end);
  }
  Json sites = Json::array();
  for (auto row = std::ranges::next(ranked.begin(), std::ptrdiff_t(offset), end); row != end;
       ++row) {
    sites.push_back(TrustJson(core.db(), ReadTrustSite(core.db(), row->second), estimator, now));
  }
  return {{"total", ranked.size()}, {"sites", std::move(sites)}};
}

}  // namespace

Estimator FitEstimator(Database& db, Millis now) {
  return Estimator(SignalsOf(RatedSites(db), now));
}

Json AllTrust(Core& core, Millis now) {
  return std::move(TrustTable(core, Request(Json::object(), now), 0, INT32_MAX)["sites"]);
}

Json OnTrust(Core& core, const Request& request) {
  return TrustTable(core, request, request.Offset(), request.Limit());
}

Json OnSiteTrust(Core& core, const Request& request) {
  Database& db = core.db();
  const Url url = RequireAddress(request.Text(request.Has("url") ? "url" : "site"));
  const TrustSite site = ReadTrustSite(db, HostSite(url));
  Json pages = Json::array();
  for (const TrustPage& page : PagesOf(db, site.id, request.Offset(), request.Limit())) {
    pages.push_back(BreakdownJson(page.evidence));
    pages.back().update({{"url", page.url}, {"title", page.title}});
  }
  return {{"trust", TrustJson(core.db(), site, FitEstimator(db, request.now()), request.now())},
          {"excluded", IsExcluded(core.settings().excluded, url)},
          {"total", CountPages(db, site.id)},
          {"pages", std::move(pages)}};
}

Json OnRate(Core& core, const Request& request) {
  SetRating(core.db(), HostSite(RequireAddress(request.Text("site"))),
            request.FindInteger("rating", kLowestRating, kHighestRating));
  return Done();
}

Json OnCorrelation(Core& core, const Request& request) {
  const std::vector<TrustSite> rated = RatedSites(core.db());
  const std::vector<double> estimates = HeldOutEstimates(SignalsOf(rated, request.now()));
  std::vector<double> ratings;
  std::vector<double> scores;
  Json points = Json::array();
  for (std::size_t i = 0; i < rated.size(); ++i) {
    ratings.push_back(*rated[i].rating);
    scores.push_back(Score(rated[i].evidence));
    points.push_back({{"site", rated[i].name},
                      {"rating", *rated[i].rating},
                      {"score", scores[i]},
                      {"estimate", estimates[i]}});
  }
  return {{"sites", rated.size()},
          {"score_r", OrNull(Pearson(scores, ratings))},
          {"estimate_r", OrNull(Pearson(estimates, ratings))},
          {"points", std::move(points)}};
}

}  // namespace amble
