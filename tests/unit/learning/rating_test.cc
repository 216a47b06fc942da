#include "learning/rating.h"

#include <gtest/gtest.h>

#include <numbers>

namespace amble {
namespace {

class RatingTest : public testing::TestWithParam<Rating> {};

TEST_P(RatingTest, MeetsAssumptionOne) {
  double tail = 0;
  for (std::size_t length = 1; length < 2000; ++length) {
    ASSERT_GE(Rate(GetParam(), length), Rate(GetParam(), length + 1));
    if (length > 1000) tail += Rate(GetParam(), length);
  }
  EXPECT_EQ(Rate(GetParam(), 1), 1);
  EXPECT_GE(tail, 0);
  EXPECT_LT(tail, 0.001);
}

TEST_P(RatingTest, ExpectationsAreTheSumsOfEquations17And19) {
  for (const double rho : {0.002, 0.1, 0.4999, 0.5, 0.93, 1.0}) {
    Expectation sum;
    double chance = rho;
    for (std::size_t length = 1; length < 20'000; ++length, chance *= 1 - rho) {
      sum.rating += chance * Rate(GetParam(), length);
      sum.slope += chance * SampledGradient(GetParam(), length, rho);
    }
    EXPECT_NEAR(ExpectRating(GetParam(), rho).rating, sum.rating, 1e-11) << rho;
    EXPECT_NEAR(ExpectRating(GetParam(), rho).slope, sum.slope, 1e-11) << rho;
  }
}

INSTANTIATE_TEST_SUITE_P(All, RatingTest,
                         testing::Values(Rating::kInverseSquare, Rating::kGeometric,
                                         Rating::kLinear));

TEST(Rating, SlopeAtZeroIsTheSumOfAllRatings) {
  EXPECT_NEAR(ExpectRating(Rating::kInverseSquare, 0).slope,
              std::numbers::pi * std::numbers::pi / 6, 1e-12);
  EXPECT_NEAR(ExpectRating(Rating::kGeometric, 0).slope, 10, 1e-12);
  EXPECT_NEAR(ExpectRating(Rating::kLinear, 0).slope, 15.5, 1e-12);
}

}  // namespace
}  // namespace amble
