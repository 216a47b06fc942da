#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "learning/learner.h"

namespace amble::default_testing {

using Likes = std::function<bool(SiteId)>;

constexpr CategoryId Category(SiteId number) { return kListUnsorted + 1 + number; }

// Site 1 and every `categories`th after it are in Category(0), site 2 in Category(1), and so on.
inline Catalog EvenCatalog(SiteId sites, SiteId categories) {
  Catalog catalog{{0}};
  for (SiteId site = 0; site < sites; ++site)
    catalog.category.push_back(Category(site % categories));
  return catalog;
}

inline std::unique_ptr<Learner> Newcomer(const Catalog& catalog,
                                         const AmbleSettings& settings = {}) {
  return MakeAmbleLearner(catalog, settings, {}, {});
}

inline Likes LikesCategory(const Catalog& catalog, CategoryId category) {
  return [&catalog, category](SiteId site) { return catalog.category[site] == category; };
}

inline Search Approval(SiteId site) { return {{{site, Verdict::kApproved}}}; }

// Runs searches that end at the first page that the user likes, or after a hundred.
inline std::vector<Search> Amble(Learner& learner, const Likes& likes, int count, Rng& rng) {
  std::vector<Search> searches(count);
  for (Search& search : searches) {
    while (search.views.size() < 100) {
      const auto pick = learner.Next(search, {}, rng);
      if (!pick) break;
      const bool liked = likes(pick->site);
      search.views.push_back({pick->site, liked ? Verdict::kApproved : Verdict::kSkipped});
      if (liked) break;
    }
    learner.Learn(search);
  }
  return searches;
}

inline double ClicksIn(const std::vector<Search>& searches) {
  double clicks = 0;
  for (const Search& search : searches) clicks += static_cast<double>(search.views.size());
  return clicks / static_cast<double>(searches.size());
}

// The chance that the first page is one that the user likes.
inline double ShareOf(const Learner& learner, const Likes& likes) {
  const std::vector<double> strategy = learner.Strategy();
  double share = 0;
  for (SiteId site = 1; site < strategy.size(); ++site) share += likes(site) ? strategy[site] : 0;
  return share;
}

}  // namespace amble::default_testing
