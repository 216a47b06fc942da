#include "learning/default/choices.h"

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble {
namespace {

// A price on repeats, raised while too few pages are new. Unlike a quota, it puts the new sites
// where they cost least: in the best categories, once the favourites have had their turn.
double NoveltyBonus(double adventure, double repeats) {
  const double shortfall = std::max(0.0, tuning::kNewShare.At(adventure) - (1 - repeats));
  return tuning::kNewBonus.At(adventure) *
         std::min(std::exp(tuning::kNoveltyPull * shortfall), tuning::kMostNoveltyBonus);
}

}  // namespace

std::vector<Choice> ListChoices(const Shelves& shelves, const Taste& taste, double adventure,
                                double repeats) {
  const double bonus = NoveltyBonus(adventure, repeats);
  const auto hope = [](const PerHabit<Guess>& factor, double times) {
    return PerHabit<double>{times * factor[kSteady].Hope(tuning::kSiteOptimism[kSteady]),
                            times * factor[kMoody].Hope(tuning::kSiteOptimism[kMoody])};
  };

  std::vector<Choice> choices;
  choices.reserve(taste.sites.size() + shelves.Size());
  std::vector<std::size_t> touched(shelves.Size());
  for (const SiteTaste& site : taste.sites) {
    choices.push_back({site.site, site.shelf, 1, hope(site.factor, site.shown ? 1 : bonus)});
    ++touched[site.shelf];
  }
  for (ShelfIndex index = 0; index < shelves.Size(); ++index) {
    const Shelf& shelf = shelves[index];
    if (touched[index] == shelf.sites.size()) continue;
    const PerHabit<Guess> factor{FirstGuessOfSite(shelf, kSteady), FirstGuessOfSite(shelf, kMoody)};
    choices.push_back({0, index, shelf.sites.size() - touched[index], hope(factor, bonus)});
  }
  return choices;
}

}  // namespace amble
