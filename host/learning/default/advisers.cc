#include "learning/default/advisers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "learning/default/odds.h"
#include "learning/default/tuning.h"

namespace amble {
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
    return other.shelves[shelf].rate[habit].mean / other.level[habit];
  };
  ForecastScore theirs;
  ForecastScore blind;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    theirs.Add(own.shelves[shelf].own[habit], appeal(shelf));
    blind.Add(own.shelves[shelf].own[habit], FirstAppeal(shelves[shelf], habit));
  }
  auto mine = own.sites.begin();
  for (const SiteTaste& site : other.sites) {
    while (mine != own.sites.end() && mine->site < site.site) ++mine;
    if (mine == own.sites.end() || mine->site != site.site) continue;
    const Guess beforehand{own.shelves[site.shelf].rate[habit].mean,
                           FirstGuessOfSite(shelves[site.shelf], habit).weight};
    Count say;
    say.Add(mine->own[habit], beforehand.Say(mine->own[habit]));
    theirs.Refine(say, appeal(site.shelf), site.factor[habit].mean);
  }
  return theirs.LogLikelihood(habit) - blind.LogLikelihood(habit);
}

double MoodsAdvantage(const Taste& own, const Taste& other, const Shelves& shelves) {
  double advantage = 0;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const double searches = own.shelves[shelf].own_moods;
    if (searches == 0) continue;
    const double lift = other.shelves[shelf].mood_share / shelves[shelf].mood_share;
    advantage += searches * std::log(std::lerp(1, lift, tuning::kMoodsShared));
  }
  return advantage;
}

void HearShelves(Taste& taste, const Taste& other, const PerHabit<double>& likeness) {
  for (std::size_t index = 0; index < taste.shelves.size(); ++index) {
    const ShelfTaste& theirs = other.shelves[index];
    ShelfTaste& shelf = taste.shelves[index];
    shelf.heard_moods += likeness[kMoody] * theirs.own_moods;
    for (const Habit habit : kHabits) {
      const Count count{theirs.own[habit].liked, theirs.own[habit].tries * other.level[habit]};
      const double say = Guess{1, tuning::kFriendShelfWeight[habit]}.Say(count);
      shelf.heard[habit].Add(count, likeness[habit] * say);
    }
  }
}

void HearSite(SiteTaste& site, const SiteTaste& theirs, const Taste& other,
              const PerHabit<double>& likeness) {
  for (const Habit habit : kHabits) {
    const Count& count = theirs.own[habit];
    const double expected = count.tries * other.shelves[theirs.shelf].rate[habit].mean;
    const double bound =
        tuning::kMostOfOneFriend / std::max({tuning::kMostOfOneFriend, count.liked, expected});
    const double trust = std::lerp(tuning::kLeastSiteLikeness[habit], 1, likeness[habit]);
    site.heard[habit].Add({count.liked, expected}, bound * trust);
  }
}

std::vector<SiteTaste> MergeSites(const std::vector<SiteTaste>& own,
                                  const std::vector<SiteTaste>& heard) {
  std::vector<SiteTaste> sites;
  sites.reserve(own.size() + heard.size());
  auto next = heard.begin();
  for (const SiteTaste& site : own) {
    while (next != heard.end() && next->site < site.site) sites.push_back(*next++);
    sites.push_back(site);
    if (next != heard.end() && next->site == site.site) sites.back().heard = next++->heard;
  }
  sites.insert(sites.end(), next, heard.end());
  return sites;
}

}  // namespace

PerHabit<double> Likeness(const Taste& own, const Taste& other, const Shelves& shelves) {
  PerHabit<double> likeness{
      RatesAdvantage(own, other, shelves, kSteady),
      RatesAdvantage(own, other, shelves, kMoody) + MoodsAdvantage(own, other, shelves)};
  for (const Habit habit : kHabits) {
    likeness[habit] = ChanceFromLogOdds(tuning::kLikenessAtFirst[habit] +
                                        tuning::kLikenessPace[habit] * likeness[habit]);
  }
  return likeness;
}

Advisers::Advisers(const Shelves& shelves, std::span<const Experience> friends)
    : shelves_(shelves) {
  std::vector<std::pair<SiteId, ShelfIndex>> sites;
  for (const Experience& evidence : friends) {
    advisers_.push_back({Taste(shelves, evidence), {}});
    for (const SiteTaste& site : advisers_.back().taste.sites) {
      sites.emplace_back(site.site, site.shelf);
    }
  }
  std::ranges::sort(sites);
  sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
  for (const auto& [site, shelf] : sites) sites_.push_back({.site = site, .shelf = shelf});

  for (Adviser& adviser : advisers_) {
    for (const SiteTaste& site : adviser.taste.sites) {
      const auto place = std::ranges::lower_bound(sites, std::pair(site.site, site.shelf));
      adviser.places.push_back(place - sites.begin());
    }
  }
}

void Advisers::Advise(Taste& taste) const {
  if (advisers_.empty()) return;
  std::vector<SiteTaste> heard = sites_;
  for (const auto& [other, places] : advisers_) {
    const PerHabit<double> likeness = Likeness(taste, other, shelves_);
    HearShelves(taste, other, likeness);
    for (std::size_t i = 0; i < places.size(); ++i) {
      HearSite(heard[places[i]], other.sites[i], other, likeness);
    }
  }
  taste.sites = MergeSites(taste.sites, heard);
  taste.Fit(shelves_);
}

}  // namespace amble
