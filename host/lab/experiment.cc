#include "lab/experiment.h"

#include <array>
#include <cmath>

#include "lab/community_experiments.h"
#include "lab/contest.h"
#include "lab/lone_experiments.h"

namespace amble {

void Progress::Advance(std::size_t work) {
  const std::size_t percent = 100 * done_ / total_;
  done_ += work;
  if (100 * done_ / total_ != percent) {
    trial_.on_progress(static_cast<double>(done_) / static_cast<double>(total_));
  }
}

std::span<const Experiment> Experiments() {
  // Section VII's cut, with room for its largest communities.
  constexpr WorldSize kPaperSize{.sites = 20, .topics = 20, .surfers = 5000};
  static constexpr auto kExperiments = std::to_array<Experiment>({
      {"moody",
       "The default learner and its rivals: one topic a day",
       RunMoodyContest,
       200,
       {},
       30},
      {"steady", "The same, for a steady taste", RunSteadyContest, 200, {}, 30},
      {"changing", "The same, for a taste that changes halfway", RunChangingContest, 200, {}, 30},
      {"engagement", "What signs of engagement are worth", RunEngagement, 100, {}, 30},
      {"friends", "What friends are worth to a newcomer", RunFriends, 30, {.surfers = 300}, 30},
      {"theorem-1", "Gain 1/k reaches the best strategy", RunTheorem1, 10'000'000, kPaperSize},
      {"theorem-2", "A small constant gain stays near it", RunTheorem2, 3'000'000, kPaperSize},
      {"theorem-4",
       "A community of |C| has 1/|C| of the noise",
       RunTheorem4,
       200'000,
       {.sites = 4, .topics = 4, .surfers = 64},
       1,
       GenerateInteriorWorld},
      {"theorem-5", "Learning over categories works too", RunTheorem5, 10'000'000, kPaperSize},
      {"theorem-5-loss", "Categories cost little if their sites are alike", RunTheorem5Loss, 0,
       kPaperSize},
      {"figure-2a", "The first days under a large and a small gain", RunFigure2a, 500, kPaperSize},
      {"figure-2b", "A community's diameter as it grows", RunFigure2b, 0, kPaperSize},
      {"figure-2c", "A community's accuracy as it grows", RunFigure2c, 10'000, kPaperSize},
  });
  return kExperiments;
}

std::vector<std::size_t> LogSpaced(std::size_t last, int per_decade) {
  std::vector<std::size_t> numbers;
  const double span = std::log10(last) * per_decade;
  for (int i = 0; i < span - 0.5; ++i) {
    const auto number = static_cast<std::size_t>(std::lround(std::pow(10, 1.0 * i / per_decade)));
    if (number < last && (numbers.empty() || number > numbers.back())) numbers.push_back(number);
  }
  numbers.push_back(last);
  return numbers;
}

}  // namespace amble
