#include "lab/experiment.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "lab/community_experiments.h"
#include "lab/lone_experiments.h"

namespace amble {
namespace {

TEST(Experiment, EachRunsToTheEndOnATinyWorldAndRepeatsItself) {
  for (const Experiment& experiment : Experiments()) {
    SCOPED_TRACE(experiment.name);
    const World world = experiment.generate({.sites = 3, .topics = 3, .surfers = 2}, 1);
    double done = 1;
    const Trial trial{.world = world, .days = 3, .on_progress = [&](double at) { done = at; }};
    const Findings findings = experiment.run(trial);
    EXPECT_EQ(done, 1);
    EXPECT_EQ(ToCsv(findings.plot), ToCsv(experiment.run(trial).plot));
    EXPECT_THAT(findings.figures, testing::Not(testing::IsEmpty()));
    for (const Figure& figure : findings.figures) EXPECT_TRUE(std::isfinite(figure.value));
  }
}

TEST(Experiment, ThePapersLearnerClosesInOnTheOptimum) {
  const World world = GenerateInteriorWorld({.sites = 3, .surfers = 1}, 1);
  // The other setups keep a floor so low that they need far more days than a test has.
  const Series series = RunTheorem1({.world = world, .days = 10'000}).plot.series[1];
  ASSERT_EQ(series.name, "Floor 0.01");
  EXPECT_LT(series.points.back().y, std::ranges::max(series.points, {}, &PlotPoint::y).y / 5);
}

TEST(Experiment, NoiseFallsWithTheSizeOfACommunity) {
  const World world = GenerateInteriorWorld({.sites = 4, .surfers = 10}, 1);
  const Series series = RunTheorem4({.world = world, .days = 4000}).plot.series.front();
  EXPECT_THAT(series.points.front().y / series.points.back().y,
              testing::AllOf(testing::Gt(4), testing::Lt(25)));
}

TEST(Experiment, TheoremFourRefusesAWorldOutsideItsConditions) {
  World world = GenerateInteriorWorld({.sites = 2, .surfers = 2}, 1);
  world.surfers.assign(2, {1, 0});
  EXPECT_THROW(RunTheorem4({.world = world, .days = 1}), Error);
}

TEST(Experiment, SpacesNumbersFromOneToTheLast) {
  EXPECT_THAT(LogSpaced(64, 3), testing::ElementsAre(1, 2, 5, 10, 22, 64));
  EXPECT_THAT(LogSpaced(1, 3), testing::ElementsAre(1));
}

}  // namespace
}  // namespace amble
