#include "app/catalog/suggestions.h"

#include "app/addresses.h"
#include "app/trust/scores.h"
#include "catalog/reach.h"
#include "store/catalog/sites.h"

namespace amble {
namespace {

constexpr double kHighEstimate = 0.5;
constexpr int kHighRating = 8;
constexpr std::size_t kSitesConsidered = 100;

struct TrustedSite {
  TrustSite site;
  double estimate = 0;
  Url home;
};

// Only the front page: any other address would tell the site what the user read.
std::optional<Url> HomeOfTrusted(Database& db, const TrustSite& site) {
  const std::vector<TrustPage> latest = PagesOf(db, site.id, 0, 1);
  const auto page = ParseUrl(latest.empty() ? "https://" + site.name : latest[0].url);
  return page ? std::optional(RootOf(*page)) : std::nullopt;
}

// The most trusted public sites that are neither in the catalog, blocked nor excluded.
std::vector<TrustedSite> TrustedOutsiders(Core& core, Millis now) {
  Database& db = core.db();
  const Estimator estimator = FitEstimator(db, now);
  std::vector<TrustedSite> trusted;
  ForEachTrustSite(db, "", [&](const TrustSite& site) {
    const double estimate = estimator.Estimate(site.evidence.SignalsAt(now));
    if (site.rating ? *site.rating >= kHighRating : estimate >= kHighEstimate) {
      trusted.push_back({site, estimate});
    }
  });
  std::stable_sort(trusted.begin(), trusted.end(),
                   [](const auto& a, const auto& b) { return a.estimate > b.estimate; });

  std::vector<TrustedSite> outsiders;
  for (const TrustedSite& candidate : trusted) {
    if (outsiders.size() == kSitesConsidered) break;
    const auto known = FindSite(db, candidate.site.name);
    if (known && (known->listed || known->blocked)) continue;
    const auto home = HomeOfTrusted(db, candidate.site);
    if (home && !IsPrivateAddress(*home) && !IsExcluded(core.settings().excluded, *home)) {
      outsiders.push_back({candidate.site, candidate.estimate, *home});
    }
  }
  return outsiders;
}

Fetch FetchOfTrusted(Database& db, const TrustedSite& trusted) {
  return FindOrMakeFetch(db, {.purpose = FetchPurpose::kSuggestion,
                              .owner = trusted.site.id,
                              .url = trusted.home.ToString()});
}

}  // namespace

Json OnSuggestions(Core& core, const Request& request) {
  Json sites = Json::array();
  for (const TrustedSite& trusted : TrustedOutsiders(core, request.now())) {
    if (FetchOfTrusted(core.db(), trusted).stage != FetchStage::kRead) continue;
    sites.push_back({{"site", trusted.site.name},
                     {"url", trusted.home.ToString()},
                     {"estimate", trusted.estimate}});
  }
  return {{"sites", std::move(sites)}};
}

std::vector<Fetch> SuggestionFetches(Core& core, Millis now) {
  std::vector<Fetch> fetches;
  if (core.settings().SensesNothing()) return fetches;
  for (const TrustedSite& trusted : TrustedOutsiders(core, now)) {
    fetches.push_back(FetchOfTrusted(core.db(), trusted));
  }
  return fetches;
}

}  // namespace amble
