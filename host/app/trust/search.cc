#include "app/trust/search.h"

#include <fmt/core.h>

#include <unordered_map>

#include "app/trust/scores.h"
#include "base/text.h"
#include "store/circles/friends.h"
#include "trust/circle_score.h"

namespace amble {
namespace {

constexpr std::size_t kMostWords = 32;

// A page on an unknown site still ranks by its match; full trust makes it count five times as much.
constexpr double kBenefitOfDoubt = 0.25;

// A page that this many friends approved gains half of what full trust gives.
constexpr double kFriendsForHalfTrust = 5;

std::vector<std::string> WordsOf(const std::string& query) {
  const auto words = SplitText(query, " \t\r\n");
  if (words.size() > kMostWords) {
    throw Error(ErrorCode::kTooLarge, fmt::format("A search has at most {} words.", kMostWords));
  }
  return {words.begin(), words.end()};
}

// The user's own matches and their friends', each page once. Relevance is not comparable between
// two indexes, so the best of each counts as 1.
std::vector<FriendsPage> MatchAllPages(Database& db, const std::vector<std::string>& words) {
  std::vector<FriendsPage> own;
  for (PageMatch& match : MatchPages(db, words)) own.push_back({std::move(match)});
  std::vector<FriendsPage> pages;
  std::unordered_map<std::string, std::size_t> places;
  for (const auto& found : {own, MatchFriendsPages(db, words)}) {
    double best = 0;
    for (const FriendsPage& page : found) best = std::max(best, page.match.relevance);
    for (const FriendsPage& page : found) {
      const auto [place, is_new] = places.try_emplace(page.match.url, pages.size());
      if (is_new) pages.emplace_back(page).match.relevance /= best;
      pages[place->second].friends = page.friends;
    }
  }
  return pages;
}

}  // namespace

Json OnSearch(Core& core, const Request& request) {
  struct SiteStanding {
    double estimate = 0;
    double in_circle = 0;
  };
  Database& db = core.db();
  std::vector<FriendsPage> found = MatchAllPages(db, WordsOf(request.Text("query")));
  const Estimator estimator = FitEstimator(db, request.now());
  std::unordered_map<std::string, SiteStanding> sites;
  for (auto& [match, friends] : found) {
    const auto [known, is_new] = sites.try_emplace(match.site);
    SiteStanding& site = known->second;
    if (is_new) {
      site = {estimator.Estimate(ReadTrustSite(db, match.site).evidence.SignalsAt(request.now())),
              CircleScore(FriendsScores(db, match.site)).value_or(0)};
    }
    const double approvals = friends / (friends + kFriendsForHalfTrust);
    match.relevance *= kBenefitOfDoubt + site.estimate + site.in_circle + approvals;
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const FriendsPage& page) { return page.match.relevance; });
  found.resize(std::min<std::size_t>(found.size(), request.Limit()));

  Json pages = Json::array();
  for (const auto& [match, friends] : found) {
    pages.push_back({{"url", match.url},
                     {"title", match.title},
                     {"site", match.site},
                     {"estimate", sites[match.site].estimate},
                     {"friends", friends}});
  }
  return {{"pages", std::move(pages)}};
}

}  // namespace amble
