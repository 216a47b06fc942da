#include "lab/objective.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "lab/experiment.h"
#include "lab/search_model.h"
#include "learning/rating.h"

namespace amble {
namespace {

RC_GTEST_PROP(Objective, GradientIsTheSlopeOfTheValue, ()) {
  constexpr double kNudge = 1e-6;
  const World world = GenerateWorld({4, 5, 1}, *rc::gen::arbitrary<std::uint32_t>());
  const Objective objective{SitesOf(world), world.surfers[0],
                            *rc::gen::element(Rating::kInverseSquare, Rating::kLinear)};
  const Chances x{0.1, 0.2, 0.3, 0.4};
  const auto site = *rc::gen::inRange<std::size_t>(0, 4);
  Chances nudged = x;
  nudged[site] += kNudge;
  const double slope = (objective.Value(nudged) - objective.Value(x)) / kNudge;
  RC_ASSERT(std::abs(objective.Gradient(x)[site] - slope) < 1e-3);
}

// With each site alone in its topic and R = 0.9^(Y-1), F is the sum of d x / (0.1 + 0.9 x), whose
// slopes are equal where 0.1 + 0.9 x is in proportion to the root of d.
TEST(Objective, FindsAnOptimumThatIsKnownInClosedForm) {
  const std::vector<Profile> sites{{1, 0}, {0, 1}};
  const Optimum best = Maximize({sites, {0.8, 0.2}, Rating::kGeometric}, 1e-4);
  EXPECT_NEAR(best.x[0], (1.1 * 2 / 3 - 0.1) / 0.9, 1e-7);
  EXPECT_LT(best.error, 1e-8);
}

TEST(Objective, LeavesAUselessSiteOnTheFloor) {
  const std::vector<Profile> sites{{1, 0}, {0, 1}};
  EXPECT_EQ(Maximize({sites, {1, 0}}, 0.01).x[1], 0.01);
}

TEST(Objective, MeasuresTheDiameterOfEachStartOfACommunity) {
  const std::vector<Profile> members{{0.5, 0.5}, {1, 0}, {0.75, 0.25}, {0, 1}};
  EXPECT_THAT(GrowingDiameters(members), testing::ElementsAre(0, 1, 1, 2));
}

TEST(SearchModel, EndsSearchesAsTheObjectiveExpects) {
  constexpr int kSearches = 40'000;
  const std::vector<Profile> sites{{0.9, 0.1}, {0.2, 0.8}, {0, 1}};
  const Objective objective{sites, {1, 0}};
  const Chances x{0.2, 0.5, 0.3};
  SearchModel model(sites, x);
  Rng rng(1);
  double rating = 0;
  std::vector<double> gradient(3);
  for (int i = 0; i < kSearches; ++i) {
    const auto [entry, length] = model.Draw(0, rng);
    rating += Rate(objective.rating, length) / kSearches;
    gradient[entry] += SampledGradient(objective.rating, length, x[entry]) / kSearches;
  }
  EXPECT_NEAR(rating, objective.Value(x), 0.006);
  EXPECT_THAT(gradient, testing::Pointwise(testing::DoubleNear(0.02), objective.Gradient(x)));
}

TEST(SearchModel, CopesWithATopicThatIsEverywhereOrNowhere) {
  const std::vector<Profile> sites{{1, 0}};
  SearchModel model(sites, {1});
  Rng rng(1);
  EXPECT_EQ(model.Draw(0, rng).length, 1);
  EXPECT_EQ(model.Draw(1, rng).length, SearchModel::kLongest);
}

}  // namespace
}  // namespace amble
