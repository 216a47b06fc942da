#include "lab/race.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.h"

namespace amble {
namespace {

constexpr std::size_t kPointsPerEntrant = 20;
constexpr std::size_t kMostRaceDays = 100'000;  // A surfer's searches are all held in memory.

}  // namespace

Race::Race(const Trial& trial, std::string title, std::size_t surfers, std::size_t entrants)
    : trial_(trial), surfers_(surfers), progress_(trial, surfers * entrants) {
  if (trial.days > kMostRaceDays) {
    throw Error(ErrorCode::kBadValue, "This experiment runs for at most 100,000 days.");
  }
  findings_.plot = {
      .title = std::move(title), .x = {"Search"}, .y = {"Clicks to an approval", true}};
}

Showing Race::Run(const Entrant& entrant, Surfer manner, Stroke stroke) {
  const std::size_t days = trial_.days;
  const std::size_t stride = 1 + (days - 1) / kPointsPerEntrant;
  Series series{entrant.name, stroke, std::vector<PlotPoint>(1 + (days - 1) / stride)};
  Showing showing;
  const double share = 1 / static_cast<double>(surfers_);
  for (manner.number = 0; manner.number < surfers_; ++manner.number) {
    const auto searches = Surf(trial_.world, manner, *entrant.make(manner), days, trial_.seed);
    showing.clicks += share * MeanClicks(searches);
    showing.late_clicks += share * MeanClicks(std::span(searches).subspan(days / 2));
    showing.late_new_sites += share * NewSiteShare(searches, days / 2);
    for (std::size_t day = 0; day < days; day += stride) {
      const auto stretch = std::span(searches).subspan(day, std::min(stride, days - day));
      PlotPoint& point = series.points[day / stride];
      point = {static_cast<double>(day + stretch.size()), point.y + share * MeanClicks(stretch)};
    }
    progress_.Advance();
  }
  findings_.plot.series.push_back(std::move(series));
  return showing;
}

void Race::Note(std::string name, double value) {
  findings_.figures.push_back({std::move(name), value});
}

}  // namespace amble
