#include "learning/default/taste.h"

#include <algorithm>

#include "learning/default/tuning.h"

namespace amble {
namespace {

PerHabit<Count> CountsOf(const Tally& tally) {
  return {{{tally.liked, tally.tries[kSteady]}, {tally.liked, tally.tries[kMoody]}}};
}

// Gives each shelf the say of its sites, whose factors are still those expected beforehand.
void GatherSites(Taste& taste, Habit habit) {
  for (ShelfTaste& shelf : taste.shelves) shelf.own[habit] = shelf.rest[habit];
  for (const SiteTaste& site : taste.sites) {
    if (!site.shown) continue;
    ShelfTaste& shelf = taste.shelves[site.shelf];
    const Guess& factor = site.factor[habit];
    const Count count{site.own[habit].liked, site.own[habit].tries * factor.mean};
    shelf.own[habit].Add(count, Guess{shelf.rate[habit].mean, factor.weight}.Say(count));
  }
}

// Moves the level towards the say of the shelves, then each shelf's rate towards its counts.
void FitShelves(Taste& taste, const Shelves& catalog, Habit habit) {
  Count overall;
  for (ShelfIndex index = 0; index < catalog.Size(); ++index) {
    ShelfTaste& shelf = taste.shelves[index];
    Guess& appeal = shelf.rate[habit];
    appeal = Guess{FirstAppeal(catalog[index], habit), tuning::kShelfWeight[habit]}.AfterHearing(
        shelf.heard[habit], tuning::kMostHeardOfShelf[habit]);
    const Count count{shelf.own[habit].liked, shelf.own[habit].tries * appeal.mean};
    overall.Add(count, Guess{taste.level[habit], appeal.weight}.Say(count));
  }
  taste.level[habit] =
      Guess{tuning::kLevel[habit], tuning::kLevelWeight[habit]}.After(overall).mean;
  for (ShelfTaste& shelf : taste.shelves) {
    shelf.rate[habit].mean *= taste.level[habit];
    shelf.rate[habit] = shelf.rate[habit].After(shelf.own[habit]);
  }
}

void FitRates(Taste& taste, const Shelves& catalog, Habit habit) {
  taste.level[habit] = tuning::kLevel[habit];
  for (ShelfTaste& shelf : taste.shelves) shelf.rate[habit].mean = taste.level[habit];
  for (SiteTaste& site : taste.sites) {
    site.factor[habit] = FirstGuessOfSite(catalog[site.shelf], habit)
                             .AfterHearing(site.heard[habit], tuning::kMostHeardOfSite[habit]);
  }
  // A site's say depends on its shelf's rate, and the rate on the says. Two rounds settle both.
  for (int round = 0; round < 2; ++round) {
    GatherSites(taste, habit);
    FitShelves(taste, catalog, habit);
  }
  for (SiteTaste& site : taste.sites) {
    const double rate = taste.shelves[site.shelf].rate[habit].mean;
    const Count& own = site.own[habit];
    site.factor[habit] = site.factor[habit].After({own.liked, own.tries * rate});
  }
}

void FitMoods(Taste& taste, const Shelves& catalog) {
  double own = 0;
  double heard = 0;
  for (const ShelfTaste& shelf : taste.shelves) {
    own += shelf.own_moods;
    heard += shelf.heard_moods;
  }
  const double weight = Guess{.weight = tuning::kMoodsWeight}
                            .AfterHearing({.liked = heard}, tuning::kMostHeardOfMoods)
                            .weight;
  for (ShelfIndex index = 0; index < catalog.Size(); ++index) {
    ShelfTaste& shelf = taste.shelves[index];
    const double expected = (tuning::kMoodsWeight * catalog[index].mood_share + shelf.heard_moods) /
                            (tuning::kMoodsWeight + heard);
    shelf.mood_share = (weight * expected + shelf.own_moods) / (weight + own);
  }
}

}  // namespace

Taste::Taste(const Shelves& catalog, const Experience& evidence) : shelves(catalog.Size()) {
  sites.reserve(evidence.sites.size());
  for (const auto& [site, tally] : evidence.sites) {
    if (const auto shelf = catalog.OfSite(site)) {
      sites.push_back({.site = site, .shelf = *shelf, .shown = true, .own = CountsOf(tally)});
    }
  }
  for (const auto& [category, tally] : evidence.categories) {
    if (const auto shelf = catalog.OfCategory(category)) shelves[*shelf].rest = CountsOf(tally);
  }
  for (const auto& [category, searches] : evidence.moods) {
    if (const auto shelf = catalog.OfCategory(category)) shelves[*shelf].own_moods = searches;
  }
  Fit(catalog);
}

void Taste::Fit(const Shelves& catalog) {
  for (const Habit habit : kHabits) FitRates(*this, catalog, habit);
  FitMoods(*this, catalog);
}

const SiteTaste* Taste::Find(SiteId site) const {
  const auto found = std::ranges::lower_bound(sites, site, {}, &SiteTaste::site);
  return found != sites.end() && found->site == site ? &*found : nullptr;
}

Guess FirstGuessOfSite(const Shelf& shelf, Habit habit) {
  return {.weight = shelf.IsUnsorted() ? tuning::kUnsortedSiteWeight : tuning::kSiteWeight[habit]};
}

double FirstAppeal(const Shelf& shelf, Habit habit) { return habit == kSteady ? shelf.appeal : 1; }

}  // namespace amble
