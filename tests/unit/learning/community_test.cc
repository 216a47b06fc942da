#include "learning/community.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace amble {
namespace {

constexpr SiteId kCircleSites = 12;

std::vector<MemberDay> AnyCircleDay() {
  std::vector<MemberDay> members(*rc::gen::inRange(1, 8));
  for (MemberDay& day : members) {
    day.resize(*rc::gen::inRange(0, 4));
    for (MemberApproval& approval : day) {
      approval = {.site = *rc::gen::inRange(1U, kCircleSites + 1),
                  .length = *rc::gen::inRange<std::size_t>(1, 20),
                  .chance = 1.0 / *rc::gen::inRange(1, 50)};
    }
  }
  return members;
}

Community CommunityOfFourSites(const PaperSettings& settings) {
  Community community({}, settings);
  community.Admit(std::vector<SiteId>{1, 2, 3, 4});
  return community;
}

TEST(Community, StepsByTheMeanOfEachMembersOwnGradient) {
  Community community = CommunityOfFourSites({.gain = 0.1});
  community.Step(std::vector<MemberDay>{{{1, 1, 0.25}}, {{2, 1, 0.5}}, {}});
  // The gradients 3 and 1.5, over three members, add 0.1 and 0.05; all four then give up 0.0375.
  EXPECT_DOUBLE_EQ(community.strategy().at(1), 0.3125);
  EXPECT_DOUBLE_EQ(community.strategy().at(2), 0.2625);
  EXPECT_DOUBLE_EQ(community.strategy().at(3), 0.2125);
}

RC_GTEST_PROP(Community, IgnoresOrderNumberingAndRestarts, ()) {
  Rng rng(*rc::gen::arbitrary<std::uint32_t>());
  std::vector<SiteId> renumbered(kCircleSites + 1);
  std::iota(renumbered.begin(), renumbered.end(), 1);
  std::ranges::shuffle(renumbered, rng);

  Community here;
  Cells there;
  for (int day = 0; day < 6; ++day) {
    std::vector<MemberDay> members = AnyCircleDay();
    here.Step(members);
    std::ranges::shuffle(members, rng);
    for (MemberDay& approvals : members) {
      std::ranges::shuffle(approvals, rng);
      for (MemberApproval& approval : approvals) approval.site = renumbered[approval.site];
    }
    Community resumed(there);
    resumed.Step(members);
    there = resumed.Save();
  }
  const Community resumed(there);
  RC_ASSERT(resumed.strategy().size() == here.strategy().size());
  for (const auto& [site, chance] : here.strategy()) {
    RC_ASSERT(resumed.strategy().at(renumbered[site]) == chance);
  }
}

TEST(Community, BoundsWhatOneMemberCanMove) {
  Community community = CommunityOfFourSites({});
  std::vector<MemberDay> members(100);
  members[0].assign(1000, {.site = 1, .length = 1, .chance = 1e-300});
  community.Step(members);
  EXPECT_GT(community.strategy().at(1), 0.25);
  EXPECT_LT(community.strategy().at(1), 0.25 + kLargestMemberStep / 100);
}

TEST(Community, IgnoresImpossibleApprovals) {
  Community community = CommunityOfFourSites({});
  const Cells before = community.Save();
  community.Step(std::vector<MemberDay>{
      {{0, 1, 0.5}, {1, 0, 0.5}, {1, SIZE_MAX, 0.5}, {1, 1, 0}, {1, 1, 2}, {1, 1, std::nan("")}}});
  EXPECT_EQ(community.Save(), before);
}

TEST(Community, IsWhatAMemberDrawsFrom) {
  Community community = CommunityOfFourSites({.gain = 0.1});
  community.Step(std::vector<MemberDay>{{{1, 1, 0.25}}});
  const Catalog same_sites{{0, 3, 3, 3, 3}};
  const auto member = MakePaperLearner(same_sites, {}, {}, community.Save());
  member->Learn({.views = {{.site = 2, .verdict = Verdict::kApproved}}});
  for (const auto& [site, chance] : community.strategy()) {
    EXPECT_NEAR(member->ChanceOf(site), chance, 1e-12);
  }
}

TEST(Community, NeverClaimsThatFriendsApprovedASiteTheyOnlySaw) {
  const Catalog same_sites{{0, 3, 3, 3, 3}};
  const auto member = MakePaperLearner(same_sites, {}, {}, CommunityOfFourSites({}).Save());
  Rng rng(1);
  EXPECT_EQ(member->Next({}, {}, rng).value_or(Pick{}).reason, Reason::kStrategy);
}

TEST(Community, LeavesHalfToAMembersManyOtherSitesAndLetsThemLearn) {
  const Catalog more_sites{{0, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}};
  const auto member =
      MakePaperLearner(more_sites, {.gain = 0.01}, {}, CommunityOfFourSites({}).Save());
  EXPECT_NEAR(member->ChanceOf(9), 0.5 / 6, 1e-12);
  member->Learn({.views = {{.site = 9, .verdict = Verdict::kApproved}}});
  EXPECT_GT(member->ChanceOf(9), member->ChanceOf(10));
  EXPECT_NEAR(member->ChanceOf(1), 0.5 / 4, 1e-12);
}

}  // namespace
}  // namespace amble
