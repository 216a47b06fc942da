#include "learning/default/today.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "learning/default/reading.h"
#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

std::vector<SeenPage> PagesOf(const Search& search, const Shelves& shelves, const Taste& taste) {
  std::vector<SeenPage> pages;
  for (const View& view : search.views) {
    const auto shelf = shelves.OfSite(view.site);
    if (!shelf) continue;
    const double liked = Liking(view);
    const double skipped = view.verdict == Verdict::kLess ? tuning::kLessSkips : 1 - liked;
    pages.push_back({*shelf, liked, skipped, taste.PlaceOf(view.site)});
  }
  return pages;
}

// The weights sum to one, and none is zero.
std::vector<double> WeighReadings(const std::vector<Reading>& readings, const Leanings& before) {
  std::vector<double> weights;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    weights.push_back(readings[i].log_likelihood +
                      (kAccounts[i].habit == kSteady ? before.steady : 0) +
                      (kAccounts[i].advised ? before.advised : 0));
  }
  constexpr double kLeastLogWeight = -50;
  const double largest = std::ranges::max(weights);
  double total = 0;
  for (double& weight : weights) {
    weight = std::exp(std::max(weight - largest, kLeastLogWeight));
    total += weight;
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

Today::Today(const Shelves& shelves, const Taste& taste, const Leanings& before,
             const Search& search)
    : leanings(before), promise(shelves.Size()), moods(shelves.Size()) {
  const std::vector<SeenPage> pages = PagesOf(search, shelves, taste);
  std::vector<Reading> readings;
  for (const Account& account : std::span(kAccounts).first(taste.Accounts())) {
    const Outlook& outlook = taste.OutlookOf(account);
    readings.push_back(account.habit == kSteady ? ReadAsSteady(pages, outlook)
                                                : ReadAsMoody(pages, outlook, shelves));
  }
  const std::vector<double> weights = WeighReadings(readings, before);

  PerHabit<double> by_habit{};
  double advised = 0;
  double alone = 0;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    by_habit[kAccounts[i].habit] += weights[i];
    (kAccounts[i].advised ? advised : alone) += weights[i];
    surprise += weights[i] * readings[i].surprise;
  }
  surprise = std::log(surprise);
  leanings.steady = std::log(by_habit[kSteady] / by_habit[kMoody]);
  if (taste.advised) leanings.advised = std::log(advised / alone);
  leanings = leanings.Bounded();

  for (std::size_t i = 0; i < readings.size(); ++i) {
    for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
      const double tilt = shelves[shelf].ticked ? tuning::kInterestTilt : 1;
      promise[shelf][i] = tilt * weights[i] * readings[i].promise[shelf];
    }
    for (std::size_t shelf = 0; shelf < readings[i].moods.size(); ++shelf) {
      moods[shelf] += weights[i] / by_habit[kMoody] * readings[i].moods[shelf];
    }
  }
}

}  // namespace amble::default_learner
