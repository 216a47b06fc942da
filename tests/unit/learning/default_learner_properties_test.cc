// What must hold of the default learner for any catalog, history and friends.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <limits>
#include <numeric>

#include "default_learner_testing.h"
#include "learning/friends.h"

namespace amble::default_testing {
namespace {

constexpr SiteId kAnyIds = 24;

template <typename T>
T Below(T end) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(0, end));
}

// Category 0 leaves a gap, and 1 and 2 are the unsorted pools.
Catalog AnyCatalog() {
  Catalog catalog{{0}};
  const CategoryId categories = 1 + Below<CategoryId>(7);
  for (SiteId sites = Below(kAnyIds); sites > 0; --sites)
    catalog.category.push_back(Below(categories));
  return catalog;
}

Search AnySearch() {
  Search search;
  for (int pages = Below(6); pages > 0; --pages) {
    search.views.push_back({Below(kAnyIds + 2), Below(6) == 0 ? Verdict::kLess : Verdict::kSkipped,
                            Below(3) == 0 ? Below(11) / 10.0 : 0});
  }
  if (!search.views.empty() && Below(4) != 0) {
    search.views[Below(search.views.size())].verdict = Verdict::kApproved;
    search.found_alone = search.views.size() == 1 && Below(2) == 0;
  }
  return search;
}

std::vector<Search> AnyHistory() {
  std::vector<Search> history(Below(12));
  std::ranges::generate(history, AnySearch);
  return history;
}

Exclusions AnyExclusions() {
  Exclusions exclusions;
  for (int sites = Below(8); sites > 0; --sites) exclusions.sites.insert(Below(kAnyIds + 2));
  if (Below(2) == 0) exclusions.categories.insert(Below<CategoryId>(8));
  return exclusions;
}

struct AnyUser {
  AnyUser() {
    std::vector<Friend> friends(Below(3));
    for (Friend& other : friends) other.searches = AnyHistory();
    circle = DigestFriends(catalog, {}, friends).cells;
    learner = Make({});
    for (const Search& search : history) learner->Learn(search);
  }

  std::unique_ptr<Learner> Make(const Cells& state) const {
    return MakeAmbleLearner(catalog, settings, state, circle);
  }

  bool IsOpen(SiteId site, const Exclusions& exclusions) const {
    return catalog.Has(site) && !exclusions.sites.contains(site) &&
           !exclusions.categories.contains(catalog.category[site]);
  }

  void CheckStrategy(const Learner& of, const Exclusions& exclusions = {}) const {
    const std::vector<double> strategy = of.StrategyWithout(exclusions);
    RC_ASSERT(strategy.size() == catalog.category.size());
    bool any_open = false;
    for (SiteId site = 0; site < strategy.size(); ++site) {
      RC_ASSERT((IsOpen(site, exclusions) ? strategy[site] > 0 : strategy[site] == 0));
      any_open = any_open || IsOpen(site, exclusions);
    }
    const double total = std::accumulate(strategy.begin(), strategy.end(), 0.0);
    RC_ASSERT(std::abs(total - (any_open ? 1 : 0)) < 1e-9);
  }

  Catalog catalog = AnyCatalog();
  AmbleSettings settings{Below(5) / 4.0, {Below<CategoryId>(8)}};
  std::vector<Search> history = AnyHistory();
  Cells circle;
  std::unique_ptr<Learner> learner;
};

RC_GTEST_PROP(DefaultLearnerAlways, HasAValidStrategy, ()) {
  const AnyUser user;
  user.CheckStrategy(*user.learner);
  user.CheckStrategy(*user.learner, AnyExclusions());
  const std::vector<double> strategy = user.learner->Strategy();
  for (SiteId site = 0; site < strategy.size(); ++site)
    RC_ASSERT(user.learner->ChanceOf(site) == strategy[site]);
}

RC_GTEST_PROP(DefaultLearnerAlways, IsRestoredBitForBit, (std::uint64_t seed)) {
  const AnyUser user;
  auto restored = user.Make({});
  for (const Search& search : user.history) {
    restored->Learn(search);
    restored = user.Make(restored->Save());
  }
  RC_ASSERT(restored->Save() == user.learner->Save());
  RC_ASSERT(restored->Strategy() == user.learner->Strategy());

  const Search so_far = AnySearch();
  Rng one(seed);
  Rng other(seed);
  RC_ASSERT(restored->Next(so_far, {}, one).value_or(Pick()).site ==
            user.learner->Next(so_far, {}, other).value_or(Pick()).site);
}

RC_GTEST_PROP(DefaultLearnerAlways, ShowsEachOpenSiteOnceThenStops, (std::uint64_t seed)) {
  const AnyUser user;
  const Exclusions exclusions = AnyExclusions();
  Rng rng(seed);
  Search search;
  while (const auto pick = user.learner->Next(search, exclusions, rng)) {
    RC_ASSERT(search.views.size() < kAnyIds);
    search.views.push_back({pick->site});
  }
  for (SiteId site = 0; site < kAnyIds + 2; ++site) {
    RC_ASSERT(std::ranges::count(search.views, site, &View::site) ==
              (user.IsOpen(site, exclusions) ? 1 : 0));
  }
}

RC_GTEST_PROP(DefaultLearnerAlways, KeepsItsStrategyUnderOtherIds, (std::uint64_t seed)) {
  AnyUser user;
  const std::vector<double> before = user.learner->Strategy();
  Cells state = user.learner->Save();

  Rng rng(seed);
  std::vector<SiteId> new_id(kAnyIds + 2);
  std::iota(new_id.begin(), new_id.end(), 0);
  std::shuffle(new_id.begin() + 1, new_id.end(), rng);
  const auto new_category = [](CategoryId id) { return id <= kListUnsorted ? id : 100 - id; };
  Catalog catalog{std::vector<CategoryId>(new_id.size())};
  for (SiteId site = 0; site < before.size(); ++site) {
    catalog.category[new_id[site]] = new_category(user.catalog.category[site]);
  }
  for (Cells* cells : {&state, &user.circle}) {
    for (Cell& cell : *cells) {
      cell.site = new_id[cell.site];
      cell.category = new_category(cell.category);
    }
    std::ranges::shuffle(*cells, rng);
  }
  user.settings.interests = {new_category(user.settings.interests.front())};

  const auto after = MakeAmbleLearner(catalog, user.settings, state, user.circle)->Strategy();
  for (SiteId site = 0; site < before.size(); ++site)
    RC_ASSERT(std::abs(after[new_id[site]] - before[site]) < 1e-9);
}

RC_GTEST_PROP(DefaultLearnerAlways, SurvivesDamagedCells, ()) {
  using Limits = std::numeric_limits<double>;
  AnyUser user;
  Cells state = user.learner->Save();
  for (Cells* cells : {&state, &user.circle}) {
    const SiteId forgotten = Below(kAnyIds);
    std::erase_if(*cells, [&](const Cell& cell) { return cell.site == forgotten; });
    for (Cell& cell : *cells) {
      if (Below(3) == 0) {
        cell.value = *rc::gen::element(Limits::quiet_NaN(), Limits::infinity(), Limits::max(),
                                       Limits::lowest(), Limits::denorm_min(), -1.0, 0.0, 1e9);
      }
      if (Below(10) == 0) cell.kind = 98 + Below<std::uint16_t>(16);
      if (Below(20) == 0) cell.index = *rc::gen::arbitrary<std::uint16_t>();
      if (Below(20) == 0) cell.site = *rc::gen::arbitrary<SiteId>();
    }
  }
  const auto learner = user.Make(state);
  user.CheckStrategy(*learner);
  for (const Search& search : AnyHistory()) learner->Learn(search);
  user.CheckStrategy(*learner);
  RC_ASSERT(user.Make(learner->Save())->Save() == learner->Save());
}

TEST(DefaultLearnerAlways, DrawsFirstPagesFromItsStrategy) {
  const Catalog catalog = EvenCatalog(30, 3);
  const auto learner = Newcomer(catalog, {.adventure = 1});
  Rng rng(1);
  Amble(
      *learner, [&](SiteId site) { return rng() % 30 < site / 2; }, 6, rng);
  for (const Exclusions& exclusions : {Exclusions(), Exclusions{{3, 6, 29, 30}, {Category(0)}}}) {
    constexpr int kDraws = 3000;
    std::vector<int> draws(catalog.category.size());
    for (int i = 0; i < kDraws; ++i)
      ++draws[learner->Next({}, exclusions, rng).value_or(Pick()).site];
    const std::vector<double> strategy = learner->StrategyWithout(exclusions);
    for (SiteId site = 0; site < strategy.size(); ++site) {
      const double expected = kDraws * strategy[site];
      EXPECT_NEAR(draws[site], expected, 4 * std::sqrt(expected)) << "site " << site;
    }
  }
}

}  // namespace
}  // namespace amble::default_testing
