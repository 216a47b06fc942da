// What a user should notice of the default learner.

#include <gmock/gmock.h>

#include <set>

#include "default_learner_testing.h"

namespace amble::default_testing {
namespace {

class DefaultLearner : public testing::Test {
 protected:
  Likes In(SiteId category) const { return LikesCategory(catalog, Category(category)); }

  // As a real user does, likes only some pages of a category.
  Likes Sometimes(SiteId category) {
    return [this, in = In(category)](SiteId site) { return in(site) && rng() % 3 == 0; };
  }

  std::unique_ptr<Learner> With(const AmbleSettings& settings) const {
    return MakeAmbleLearner(catalog, settings, learner->Save(), {});
  }

  Pick PickAfter(const Search& so_far, const Exclusions& exclusions = {}) {
    return learner->Next(so_far, exclusions, rng).value_or(Pick());
  }

  Catalog catalog = EvenCatalog(2000, 10);
  std::unique_ptr<Learner> learner = Newcomer(catalog);
  Rng rng{1};
};

TEST_F(DefaultLearner, StartsEvenAndLearnsALikedCategory) {
  EXPECT_NEAR(ShareOf(*learner, In(3)), 0.1, 1e-9);
  Amble(*learner, Sometimes(3), 20, rng);
  EXPECT_GT(ShareOf(*learner, In(3)), 0.9);
}

TEST_F(DefaultLearner, AnApprovalShowsInTheStrategyEvenBesideStrongFavourites) {
  Amble(*learner, Sometimes(3), 40, rng);
  const double before = learner->ChanceOf(1998);
  learner->Learn(Approval(1998));
  EXPECT_GT(learner->ChanceOf(1998), 10 * before);
  EXPECT_LT(std::ranges::max(learner->Strategy()), 0.9);
}

TEST_F(DefaultLearner, LearnsFromAnAbandonedSearch) {
  learner->Learn({{{4}, {14}, {24}, {34}}});
  EXPECT_LT(ShareOf(*learner, In(3)), 0.01);
}

TEST_F(DefaultLearner, LearnsFromAPageFoundAlone) {
  learner->Learn({.views = Approval(4).views, .found_alone = true});
  EXPECT_GT(learner->ChanceOf(4), 0.3);
}

TEST_F(DefaultLearner, TakesEngagementAsALesserApproval) {
  const auto share_after = [&](View view) {
    const auto user = Newcomer(catalog);
    user->Learn({{view}});
    return ShareOf(*user, In(3));
  };
  EXPECT_GT(share_after({.site = 4, .engagement = 1}), 0.5);
  EXPECT_LT(share_after({.site = 4, .engagement = 0.1}), 0.1);
  EXPECT_LT(share_after({.site = 4, .verdict = Verdict::kLess, .engagement = 1}), 0.01);
}

TEST_F(DefaultLearner, OneLessDethronesAFavourite) {
  for (int i = 0; i < 50; ++i) learner->Learn(Approval(i % 2 == 0 ? 4 : 5));
  ASSERT_GT(learner->ChanceOf(4), 0.2);
  learner->Learn({{{4, Verdict::kLess}}});
  EXPECT_LT(learner->ChanceOf(4), 0.01);
}

TEST_F(DefaultLearner, TurnsToOtherCategoriesWithinASearch) {
  for (int day = 0; day < 40; ++day) Amble(*learner, Sometimes(day % 4 == 0 ? 7 : 3), 1, rng);
  EXPECT_GT(ShareOf(*learner, In(3)), 0.5);
  EXPECT_LT(Amble(*learner, In(7), 1, rng).front().views.size(), 10);
}

TEST_F(DefaultLearner, FollowsAChangeOfTaste) {
  Amble(*learner, Sometimes(3), 300, rng);
  Amble(*learner, Sometimes(7), 20, rng);
  EXPECT_GT(ShareOf(*learner, In(7)), 0.9);
}

TEST_F(DefaultLearner, FindsFavouritesWithoutCategories) {
  catalog.category.assign(40'001, kListUnsorted);
  catalog.category[0] = 0;
  learner = Newcomer(catalog);
  const Likes likes = [&](SiteId site) { return site % 20 == 0 && rng() % 4 != 0; };
  Amble(*learner, likes, 30, rng);
  EXPECT_LT(ClicksIn(Amble(*learner, likes, 30, rng)), 3);
}

TEST_F(DefaultLearner, AHugeListDoesNotDrownTheUsersOwnSites) {
  catalog.category.assign(301, kOwnUnsorted);
  catalog.category.resize(36'301, kListUnsorted);
  catalog.category[0] = 0;
  EXPECT_GT(ShareOf(*Newcomer(catalog), LikesCategory(catalog, kOwnUnsorted)), 0.5);
}

TEST_F(DefaultLearner, CopesWithThousandsOfTinyCategories) {
  catalog = EvenCatalog(4000, 2000);
  learner = Newcomer(catalog);
  const Likes likes = [&](SiteId site) { return site % 10 == 0 && rng() % 4 != 0; };
  Amble(*learner, likes, 15, rng);
  EXPECT_LT(ClicksIn(Amble(*learner, likes, 15, rng)), 3);
}

TEST_F(DefaultLearner, TickedInterestsTakeEffectAtOnce) {
  const AmbleSettings ticked{.interests = {Category(7)}};
  EXPECT_GT(ShareOf(*With(ticked), In(7)), 0.9);

  Amble(*learner, Sometimes(3), 30, rng);
  const auto searches = Amble(*With(ticked), In(7), 1, rng);
  EXPECT_LT(ClicksIn(searches), ClicksIn(Amble(*learner, In(7), 1, rng)));
}

TEST_F(DefaultLearner, TheSliderTakesEffectAtOnceAndLasts) {
  std::set<SiteId> shown;
  const Likes likes = [&](SiteId site) { return In(3)(site) && site % 3 == 0 && rng() % 2 == 0; };
  for (const Search& search : Amble(*learner, likes, 60, rng)) {
    for (const View& view : search.views) shown.insert(view.site);
  }
  const Likes is_new = [&](SiteId site) { return !shown.contains(site); };
  EXPECT_GT(ShareOf(*With({.adventure = 1}), is_new), 5 * ShareOf(*With({.adventure = 0}), is_new));

  const auto new_sites = [&](double adventure) {
    std::set<SiteId> sites = shown;
    for (const Search& search : Amble(*With({adventure}), likes, 60, rng)) {
      for (const View& view : search.views) sites.insert(view.site);
    }
    return sites.size() - shown.size();
  };
  EXPECT_LT(new_sites(0), new_sites(0.5));
  EXPECT_LT(2 * new_sites(0.5), new_sites(1));
}

TEST_F(DefaultLearner, StillPicksWellWhenTheFavouritesAreExcluded) {
  Exclusions seen_today;
  for (const Search& search : Amble(*learner, Sometimes(3), 40, rng)) {
    for (const View& view : search.views) seen_today.sites.insert(view.site);
  }
  int hits = 0;
  for (int i = 0; i < 100; ++i) hits += In(3)(PickAfter({}, seen_today).site) ? 1 : 0;
  EXPECT_GT(hits, 90);
}

TEST_F(DefaultLearner, RemembersASiteThatLeavesAndComesBackElsewhere) {
  for (int i = 0; i < 5; ++i) learner->Learn(Approval(4));
  Catalog changed = catalog;
  changed.category[4] = 0;
  const auto without = MakeAmbleLearner(changed, {}, learner->Save(), {});
  without->Learn({{{5}}});
  const Cells state = without->Save();
  changed.category[4] = Category(8);
  EXPECT_GT(MakeAmbleLearner(changed, {}, state, {})->ChanceOf(4), 0.5);
}

TEST_F(DefaultLearner, GivesOnlyTrueReasons) {
  EXPECT_EQ(PickAfter({}).reason, Reason::kChance);

  learner = Newcomer(catalog, {.interests = {Category(7)}});
  std::set<SiteId> shown;
  std::set<SiteId> approved;
  std::set<CategoryId> liked_categories;
  std::set<Reason> given;
  for (int day = 0; day < 30; ++day) {
    Search search;
    const Likes likes = Sometimes(day % 3);
    for (bool liked = false; !liked;) {
      const auto [site, reason] = PickAfter(search);
      const CategoryId category = catalog.category[site];
      given.insert(reason);
      EXPECT_TRUE(reason != Reason::kLikedSite || approved.contains(site));
      EXPECT_TRUE(reason != Reason::kLikedCategory || liked_categories.contains(category));
      EXPECT_TRUE(reason != Reason::kInterest || category == Category(7));
      EXPECT_TRUE(reason != Reason::kNewSite || !shown.contains(site));
      EXPECT_TRUE(reason != Reason::kChangeOfTopic || !search.views.empty());
      liked = likes(site);
      search.views.push_back({site, liked ? Verdict::kApproved : Verdict::kSkipped});
      shown.insert(site);
    }
    approved.insert(search.views.back().site);
    liked_categories.insert(catalog.category[search.views.back().site]);
    learner->Learn(search);
  }
  using enum Reason;
  EXPECT_THAT(given, testing::UnorderedElementsAre(kChance, kInterest, kLikedSite, kLikedCategory,
                                                   kNewSite, kChangeOfTopic));
}

TEST_F(DefaultLearner, StateStopsGrowing) {
  catalog = EvenCatalog(40'000, 1000);
  learner = Newcomer(catalog);
  const auto size_after_more = [&] {
    for (int day = 0; day < 40; ++day) {
      Search search;
      for (int page = 0; page < 100; ++page)
        search.views.push_back({static_cast<SiteId>(1 + rng() % 40'000)});
      search.views.back().verdict = Verdict::kApproved;
      learner->Learn(search);
    }
    return learner->Save().size();
  };
  const std::size_t full = size_after_more();
  EXPECT_LT(size_after_more(), full * 1.2);
}

}  // namespace
}  // namespace amble::default_testing
