#include "lab/plot.h"

#include <gmock/gmock.h>

#include <cmath>

#include "lab/plot_scale.h"

namespace amble {
namespace {

std::vector<std::string> TickLabels(const PlotScale& scale) {
  std::vector<std::string> labels;
  for (const auto& tick : scale.Ticks()) labels.push_back(tick.label);
  return labels;
}

TEST(Plot, PutsTicksAtRoundNumbers) {
  EXPECT_THAT(TickLabels({{0.03, 0.29}, false}),
              testing::ElementsAre("0", "0.05", "0.1", "0.15", "0.2", "0.25", "0.3"));
  EXPECT_THAT(TickLabels({{2e-5, 0, 0.02}, true}), testing::ElementsAre("10⁻⁴", "0.001", "0.01"));
  EXPECT_THAT(TickLabels({{0.9, 30}, true}), testing::ElementsAre("1", "2", "5", "10", "20"));
}

TEST(Plot, DrawsOnlyWhatItsAxesCanShowAndKeepsTextAsText) {
  const Plot plot{.title = "a<b",
                  .y = {"Loss", true},
                  .series = {{"x&y", Stroke::kDots, {{1, 0}, {1, -1}, {1, 5}, {1, std::nan("")}}}}};
  const std::string svg = ToSvg(plot);
  EXPECT_THAT(svg, testing::HasSubstr("<circle"));
  EXPECT_EQ(svg.find("<circle"), svg.rfind("<circle"));
  EXPECT_THAT(svg, testing::Not(testing::ContainsRegex("nan|inf|a<b|x&y")));
}

TEST(Plot, ListsEveryPointAsCsv) {
  const Plot plot{.x = {"Days"},
                  .y = {"Loss", true},
                  .series = {{"One, two", Stroke::kLine, {{1, 0}, {2, -0.125}}}}};
  EXPECT_EQ(ToCsv(plot), "Series,Days,Loss\n\"One, two\",1,0\n\"One, two\",2,-0.125\n");
}

}  // namespace
}  // namespace amble
