#include "lab/contest.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "lab/surfer.h"

namespace amble {
namespace {

double FigureNamed(const Findings& findings, std::string_view start) {
  const auto figure = std::ranges::find_if(
      findings.figures, [&](const Figure& other) { return other.name.starts_with(start); });
  return figure == findings.figures.end() ? std::nan("") : figure->value;
}

TEST(Contest, CountsClicksAndNewSites) {
  const std::vector<Search> searches{{{{1}, {2}}}, {{{2}, {3}, {1}, {4}}}};
  EXPECT_EQ(MeanClicks(searches), 3);
  EXPECT_EQ(NewSiteShare(searches, 1), 0.5);
}

TEST(Contest, AmbleComesBetweenItsRivalsAndTheAllKnowing) {
  const World world = GenerateWorld({.sites = 400, .topics = 20, .surfers = 3}, 1);
  for (const auto run : {RunMoodyContest, RunSteadyContest}) {
    const Findings findings = run({.world = world, .days = 100});
    SCOPED_TRACE(findings.plot.title);
    EXPECT_GT(FigureNamed(findings, "Amble's lead"), 1);
    EXPECT_GT(FigureNamed(findings, "Amble:"), FigureNamed(findings, "All-knowing"));
    EXPECT_GT(FigureNamed(findings, "Amble's pages from new sites"), 5);
  }
}

}  // namespace
}  // namespace amble
