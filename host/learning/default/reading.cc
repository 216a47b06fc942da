#include "learning/default/reading.h"

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

double LogLikelihood(double chance, const SeenPage& page) {
  chance = std::min(chance, tuning::kSurestChance);
  return (page.liked > 0 ? page.liked * std::log(chance) : 0) + page.skipped * std::log(1 - chance);
}

double FactorOf(const SeenPage& page, const Outlook& outlook, Habit habit) {
  return page.place ? outlook.factors[habit][*page.place].mean : 1;
}

// For each topic, the log-likelihood of the pages. A page bears on every topic, but on all save its
// own only through the small stray coverage. Those terms sum in closed form, so the work is pages
// plus topics, not pages times topics.
std::vector<double> WeighTopics(std::span<const SeenPage> pages, const Outlook& outlook,
                                const Shelves& shelves) {
  std::vector<double> logs(shelves.Size());
  double log_reaches = 0;
  Count strays;
  for (const SeenPage& page : pages) {
    const Shelf& shelf = shelves[page.shelf];
    const double reach = outlook.rates[kMoody][page.shelf].mean * FactorOf(page, outlook, kMoody);
    const double log_reach = page.liked > 0 ? page.liked * std::log(reach) : 0;
    log_reaches += log_reach;
    strays.Add({page.liked, page.skipped * reach});
    const double as_stray =
        log_reach + page.liked * shelf.log_stray - page.skipped * reach * shelf.stray;
    logs[page.shelf] +=
        LogLikelihood(reach * (tuning::kOwnCoverage + shelf.stray), page) - as_stray;
  }
  for (ShelfIndex index = 0; index < shelves.Size(); ++index) {
    const Shelf& shelf = shelves[index];
    logs[index] += log_reaches + strays.liked * shelf.log_stray - strays.tries * shelf.stray;
  }
  return logs;
}

}  // namespace

Reading ReadAsSteady(std::span<const SeenPage> pages, const Outlook& outlook) {
  const std::vector<Guess>& usual = outlook.rates[kSteady];
  std::vector<Guess> today = usual;
  for (Guess& rate : today) rate.weight = Levelled(rate.weight, tuning::kWeightToday);

  Guess ease{1, outlook.level[kSteady].weight};  // The level may be misjudged too.

  Reading reading;
  double log_surprise = 0;
  for (const SeenPage& page : pages) {
    Guess& rate = today[page.shelf];
    const double factor = FactorOf(page, outlook, kSteady);
    const double chance = ease.mean * rate.mean * factor;
    const double log_likelihood = LogLikelihood(chance, page);
    const double if_changed = std::lerp(chance, outlook.level[kSteady].mean, tuning::kChangeDepth);
    reading.log_likelihood += log_likelihood;
    log_surprise += LogLikelihood(if_changed, page) - log_likelihood;

    const double tries = (page.liked + page.skipped) * factor;
    const double rate_before = rate.mean;
    rate = rate.After({page.liked, tries * ease.mean});
    ease = ease.After({page.liked, tries * rate_before});
  }
  // One search, however odd, may be an off day rather than a change.
  reading.surprise =
      std::exp(std::clamp(log_surprise, -tuning::kMostSurprise, tuning::kMostSurprise));

  reading.promise.reserve(usual.size());
  for (std::size_t shelf = 0; shelf < usual.size(); ++shelf) {
    reading.promise.push_back(
        Guess{ease.mean * today[shelf].mean, usual[shelf].weight}.Hope(tuning::kShelfOptimism));
  }
  return reading;
}

Reading ReadAsMoody(std::span<const SeenPage> pages, const Outlook& outlook,
                    const Shelves& shelves) {
  Reading reading{.surprise = 0, .moods = WeighTopics(pages, outlook, shelves)};
  const double largest = std::ranges::max(reading.moods);
  double total = 0;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const double likelihood = std::exp(reading.moods[shelf] - largest);
    const double usual = outlook.moods[shelf];
    reading.moods[shelf] = usual * likelihood;
    total += reading.moods[shelf];
    reading.surprise +=
        likelihood * std::lerp(usual, shelves[shelf].mood_share, tuning::kChangeDepth);
  }
  for (double& mood : reading.moods) mood /= total;
  reading.surprise /= total;
  reading.log_likelihood = largest + std::log(total);

  reading.promise = CoverageOf(reading.moods, shelves);
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    reading.promise[shelf] *= outlook.rates[kMoody][shelf].mean;
  }
  return reading;
}

std::vector<double> CoverageOf(const std::vector<double>& moods, const Shelves& shelves) {
  double stray = 0;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    stray += moods[shelf] * shelves[shelf].stray;
  }
  std::vector<double> coverage = moods;
  for (double& chance : coverage) chance = tuning::kOwnCoverage * chance + stray;
  return coverage;
}

}  // namespace amble::default_learner
