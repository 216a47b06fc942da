#include "learning/friends.h"

#include <gmock/gmock.h>

#include "default_learner_testing.h"

namespace amble::default_testing {
namespace {

class Friends : public testing::Test {
 protected:
  // Likes every other page of a third of one category's sites.
  Likes FondOf(SiteId category) {
    return [this, category](SiteId site) {
      return catalog.category[site] == Category(category) && site % 3 == 0 && rng() % 2 == 0;
    };
  }

  Friend FriendFondOf(SiteId category) {
    return {Amble(*Newcomer(catalog), FondOf(category), 25, rng)};
  }

  std::unique_ptr<Learner> NewcomerWith(const std::vector<Friend>& friends) const {
    return MakeAmbleLearner(catalog, {}, {}, DigestFriends(catalog, {}, friends).cells);
  }

  Catalog catalog = EvenCatalog(600, 20);
  Rng rng{1};
};

TEST_F(Friends, TheirApprovalsBecomeCandidatesMarkedAsTheirs) {
  const auto learner = NewcomerWith({FriendFondOf(3), FriendFondOf(3)});
  EXPECT_GT(ShareOf(*learner, LikesCategory(catalog, Category(3))), 0.9);
  const Pick pick = learner->Next({}, {}, rng).value_or(Pick());
  EXPECT_EQ(pick.reason, Reason::kFriends);
  EXPECT_EQ(pick.site % 3, 0);
}

TEST_F(Friends, TheirWeightsAdaptWithoutANewDigest) {
  const auto learner =
      NewcomerWith({FriendFondOf(3), FriendFondOf(3), FriendFondOf(3), FriendFondOf(7)});
  Amble(*learner, FondOf(7), 6, rng);
  EXPECT_GT(ShareOf(*learner, LikesCategory(catalog, Category(7))), 0.9);
}

TEST_F(Friends, LikenessTellsWhoPredictsTheUser) {
  const std::vector friends{FriendFondOf(3), FriendFondOf(7), Friend()};
  const auto likeness = DigestFriends(catalog, FriendFondOf(3).searches, friends).likeness;
  ASSERT_EQ(likeness.size(), 3);
  EXPECT_GT(likeness[0], 0.9);
  EXPECT_LT(likeness[1], 0.5);
  EXPECT_THAT(likeness, testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))));
}

TEST_F(Friends, OneEnthusiastCannotHoldTheUser) {
  const auto learner = NewcomerWith({{std::vector(5000, Approval(4))}});
  ASSERT_GT(learner->ChanceOf(4), 0.5);
  Amble(*learner, FondOf(7), 8, rng);
  EXPECT_LT(learner->ChanceOf(4), 0.01);
}

TEST_F(Friends, ADigestKeepsTheMostAlikeAndStopsGrowing) {
  const std::vector<Search> own = FriendFondOf(3).searches;
  std::vector<Friend> friends(20, FriendFondOf(7));
  const std::size_t full = DigestFriends(catalog, own, friends).cells.size();
  friends.resize(100, friends.front());
  EXPECT_EQ(DigestFriends(catalog, own, friends).cells.size(), full);

  friends.push_back({own});
  friends.back().searches.push_back(Approval(600));
  EXPECT_THAT(DigestFriends(catalog, own, friends).cells,
              testing::Contains(testing::Field(&Cell::site, 600)));
}

}  // namespace
}  // namespace amble::default_testing
