#include "app/search.h"

#include <fmt/core.h>

#include <unordered_map>

#include "app/trust.h"
#include "catalog/text.h"

namespace amble {
namespace {

constexpr std::size_t kMostWords = 32;

// A page on an unknown site still ranks by its match; full trust makes it count five times as much.
constexpr double kBenefitOfDoubt = 0.25;

std::vector<std::string> WordsOf(const std::string& query) {
  const auto words = SplitText(query, " \t\r\n");
  if (words.size() > kMostWords) {
    throw Error(ErrorCode::kTooLarge, fmt::format("A search has at most {} words.", kMostWords));
  }
  return {words.begin(), words.end()};
}

}  // namespace

Json OnSearch(Core& core, const Request& request) {
  Database& db = core.db();
  std::vector<PageMatch> matches = MatchPages(db, WordsOf(request.Text("query")));
  const Estimator estimator = FitEstimator(db, request.now());
  std::unordered_map<std::string, double> estimates;
  for (PageMatch& match : matches) {
    const auto [known, is_new] = estimates.try_emplace(match.site);
    if (is_new) {
      known->second =
          estimator.Estimate(ReadTrustSite(db, match.site).evidence.SignalsAt(request.now()));
    }
    match.relevance *= kBenefitOfDoubt + known->second;
  }
  std::ranges::stable_sort(matches, std::greater(), &PageMatch::relevance);
  matches.resize(std::min<std::size_t>(matches.size(), request.Limit()));

  Json pages = Json::array();
  for (const PageMatch& match : matches) {
    pages.push_back({{"url", match.url},
                     {"title", match.title},
                     {"site", match.site},
                     {"estimate", estimates[match.site]},
                     {"friends", 0}});
  }
  return {{"pages", std::move(pages)}};
}

}  // namespace amble
