#include "learning/default/likeness.h"

#include <algorithm>
#include <cmath>

#include "learning/default/leanings.h"
#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

// Scores forecasts of counts that are right only up to a common factor, so that a picky user and
// an easy one can still prove alike.
class ForecastScore {
 public:
  void Add(const Count& count, double forecast) {
    if (count.liked > 0) fit_ += count.liked * std::log(forecast);
    total_.Add({count.liked, count.tries * forecast});
  }

  // Multiplies the forecast for part of a count already added.
  void Refine(const Count& part, double forecast, double factor) {
    if (part.liked > 0) fit_ += part.liked * std::log(factor);
    total_.tries += part.tries * forecast * (factor - 1);
  }

  double LogLikelihood(Habit habit) const {
    const double weight = tuning::kLevelWeight[habit];
    const double expected = tuning::kLevel[habit] * std::max(total_.tries, 0.0);
    return fit_ - (weight + total_.liked) * std::log(weight + expected);
  }

 private:
  double fit_ = 0;
  Count total_;
};

double RatesAdvantage(const Taste& own, const Taste& other, const Shelves& shelves, Habit habit) {
  const auto appeal = [&](ShelfIndex shelf) {
    return other.alone.rates[habit][shelf].mean / other.alone.level[habit].mean;
  };
  ForecastScore theirs;
  ForecastScore blind;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const Count& said = own.alone.said[shelf].counts[habit];
    if (said.liked == 0 && said.tries == 0) continue;
    theirs.Add(said, appeal(shelf));
    blind.Add(said, shelves[shelf].appeal[habit]);
  }
  auto mine = own.sites.begin();
  for (std::size_t place = 0; place < other.sites.size(); ++place) {
    const SiteCounts& site = other.sites[place];
    while (mine != own.sites.end() && mine->site < site.site) ++mine;
    if (mine == own.sites.end() || mine->site != site.site || !mine->shown) continue;
    const Guess beforehand{own.alone.rates[habit][site.shelf].mean,
                           FirstGuessOfSite(shelves[site.shelf], habit).weight};
    Count say;
    say.Add(mine->counts[habit], beforehand.Say(mine->counts[habit]));
    theirs.Refine(say, appeal(site.shelf), other.alone.factors[habit][place].mean);
  }
  return theirs.LogLikelihood(habit) - blind.LogLikelihood(habit);
}

double MoodsAdvantage(const Taste& own, const Taste& other, const Shelves& shelves) {
  double advantage = 0;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const double searches = own.rest[shelf].moods;
    if (searches == 0) continue;
    const double lift = other.alone.moods[shelf] / shelves[shelf].mood_share;
    advantage += searches * std::log(std::lerp(1, lift, tuning::kMoodsShared));
  }
  return advantage;
}

}  // namespace

PerHabit<double> Likeness(const Taste& own, const Taste& other, const Shelves& shelves) {
  PerHabit<double> likeness{
      RatesAdvantage(own, other, shelves, kSteady),
      RatesAdvantage(own, other, shelves, kMoody) + MoodsAdvantage(own, other, shelves)};
  for (const Habit habit : kHabits) {
    likeness[habit] = ChanceFromLogOdds(tuning::kLikenessPace[habit] * likeness[habit]);
  }
  return likeness;
}

}  // namespace amble::default_learner
