#include "trust/estimate.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <random>

#include "generators.h"

namespace amble {
namespace {

double EstimateOf(const std::vector<Event>& events, Millis now) {
  return Estimator().Estimate(EvidenceOf(events).SignalsAt(now));
}

std::vector<Event> DailyReading(int days, Millis each) {
  std::vector<Event> events;
  events.reserve(days);
  for (int day = 0; day < days; ++day) events.push_back({EventKind::kRead, day * kDay, each, 1});
  return events;
}

// Someone who values just the sites that they copy from, and reads the others for longer.
std::vector<RatedSignals> CopierRatings(int sites) {
  std::mt19937 rng(1);
  std::vector<RatedSignals> rated(sites);
  for (RatedSignals& site : rated) {
    const auto copies = static_cast<int>(rng() % 9);
    site.signals[static_cast<std::size_t>(EventKind::kCopy)] = copies;
    site.signals[kReadingTime] = static_cast<double>(rng() % 60);
    site.rating = 1 + copies;
  }
  return rated;
}

RC_GTEST_PROP(Estimate, DoesNotDependOnTheOrderOfEvents, ()) {
  std::vector<Event> events = SomeEvents();
  const double forwards = EstimateOf(events, 1000 * kDay);
  std::ranges::reverse(events);
  RC_ASSERT(std::abs(forwards - EstimateOf(events, 1000 * kDay)) < 1e-12);
  RC_ASSERT(forwards >= 0 && forwards < 1);
}

RC_GTEST_PROP(Evidence, HasNothingBeyondItself, ()) {
  const Evidence evidence = EvidenceOf(SomeEvents());
  RC_ASSERT(evidence.Beyond(evidence).IsEmpty());
  RC_ASSERT(evidence.Beyond({}).counts == evidence.counts);
}

TEST(Estimate, FadesWithTimeButNotWhenTheClockIsSetBack) {
  const std::vector<Event> events{{EventKind::kBookmark, 100 * kDay}};
  EXPECT_LT(EstimateOf(events, 465 * kDay), EstimateOf(events, 100 * kDay) / 5);
  EXPECT_EQ(EstimateOf(events, 0), EstimateOf(events, 100 * kDay));
}

TEST(Estimate, StillTellsDailySitesApartAfterYears) {
  const double briefly = EstimateOf(DailyReading(1000, kMinute), 1000 * kDay);
  const double at_length = EstimateOf(DailyReading(1000, kHour), 1000 * kDay);
  EXPECT_GT(at_length - briefly, 0.03);
  EXPECT_LT(at_length, 0.9);
}

TEST(Estimate, LearnsWhatThisUserValues) {
  const auto rated = CopierRatings(60);
  std::vector<double> ratings;
  std::vector<double> usual;
  for (const auto& [signals, rating] : rated) {
    ratings.push_back(rating);
    usual.push_back(Estimator().Estimate(signals));
  }
  EXPECT_GT(*Pearson(HeldOutEstimates(rated), ratings), *Pearson(usual, ratings) + 0.2);
}

TEST(Estimate, AHeldOutSiteDoesNotSeeItsOwnRating) {
  auto rated = CopierRatings(25);
  const double before = HeldOutEstimates(rated)[7];
  rated[7].rating = rated[7].rating == kHighestRating ? kLowestRating : kHighestRating;
  EXPECT_EQ(HeldOutEstimates(rated)[7], before);
}

TEST(Pearson, MatchesAWorkedExampleAndNeedsVariety) {
  EXPECT_NEAR(*Pearson(std::array{1.0, 2.0, 3.0, 4.0}, std::array{1.0, 3.0, 2.0, 4.0}), 0.8, 1e-12);
  EXPECT_FALSE(Pearson(std::array{1.0, 2.0}, std::array{1.0, 2.0}));
  EXPECT_FALSE(Pearson(std::array{0.1, 0.1, 0.1}, std::array{1.0, 2.0, 3.0}));
}

}  // namespace
}  // namespace amble
