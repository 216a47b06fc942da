#include "learning/default/outlook.h"

#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

// Fits the rates of one habit, from the top down.
class RateFit {
 public:
  RateFit(Outlook& outlook, Habit habit, const Shelves& shelves, std::span<const SiteCounts> sites)
      : habit_(habit),
        shelves_(shelves),
        sites_(sites),
        level_(outlook.level[habit]),
        rates_(outlook.rates[habit]),
        factors_(outlook.factors[habit]),
        said_(outlook.said) {}

  void Run(const std::vector<ShelfCounts>& rest, const Hearsay& heard) {
    GuessBeforehand(heard);
    // A site's say depends on its shelf's rate, and the rate on the says. Two rounds settle both.
    for (int round = 0; round < 2; ++round) {
      GatherSays(rest);
      FitShelves();
    }
    for (std::size_t place = 0; place < sites_.size(); ++place) {
      const auto [liked, tries] = sites_[place].counts[habit_];
      factors_[place] = factors_[place].After({liked, tries * rates_[sites_[place].shelf].mean});
    }
  }

 private:
  void GuessBeforehand(const Hearsay& heard) {
    factors_.reserve(sites_.size());
    for (const SiteCounts& site : sites_)
      factors_.push_back(FirstGuessOfSite(shelves_[site.shelf], habit_));
    for (std::size_t place = 0; place < heard.sites.size(); ++place) {
      factors_[place] = factors_[place].AfterHearing(heard.sites[place][habit_],
                                                     tuning::kMostHeardOfSite[habit_]);
    }
    appeals_.reserve(shelves_.Size());
    for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
      appeals_.push_back({shelves_[shelf].appeal[habit_], tuning::kShelfWeight[habit_]});
    }
    for (std::size_t shelf = 0; shelf < heard.shelves.size(); ++shelf) {
      appeals_[shelf] = appeals_[shelf].AfterHearing(heard.shelves[shelf].counts[habit_],
                                                     tuning::kMostHeardOfShelf[habit_]);
    }
    level_ = FirstLevel();
    rates_.assign(shelves_.Size(), level_);
  }

  void GatherSays(const std::vector<ShelfCounts>& rest) {
    for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
      said_[shelf].counts[habit_] = rest[shelf].counts[habit_];
    }
    for (std::size_t place = 0; place < sites_.size(); ++place) {
      const SiteCounts& site = sites_[place];
      if (!site.shown) continue;
      const Guess& factor = factors_[place];
      const Count count{site.counts[habit_].liked, site.counts[habit_].tries * factor.mean};
      said_[site.shelf].counts[habit_].Add(
          count, Guess{rates_[site.shelf].mean, factor.weight}.Say(count));
    }
  }

  void FitShelves() {
    Count overall;
    for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
      const auto [liked, tries] = said_[shelf].counts[habit_];
      const Count count{liked, tries * appeals_[shelf].mean};
      overall.Add(count, Guess{level_.mean, appeals_[shelf].weight}.Say(count));
    }
    level_ = FirstLevel().After(overall);
    for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
      const Guess& appeal = appeals_[shelf];
      rates_[shelf] =
          Guess{level_.mean * appeal.mean, appeal.weight}.After(said_[shelf].counts[habit_]);
    }
  }

  Guess FirstLevel() const { return {tuning::kLevel[habit_], tuning::kLevelWeight[habit_]}; }

  Habit habit_;
  const Shelves& shelves_;
  std::span<const SiteCounts> sites_;
  std::vector<Guess> appeals_;  // Each shelf's rate beforehand, relative to the level.
  Guess& level_;
  std::vector<Guess>& rates_;
  std::vector<Guess>& factors_;
  std::vector<ShelfCounts>& said_;
};

// Takes `moods` as a first guess that is worth `weight` searches. Returns the searches added.
double AddMoods(std::vector<double>& moods, double weight, const std::vector<ShelfCounts>& counts) {
  double searches = 0;
  for (const ShelfCounts& shelf : counts) searches += shelf.moods;
  for (std::size_t shelf = 0; shelf < counts.size(); ++shelf) {
    moods[shelf] = (weight * moods[shelf] + counts[shelf].moods) / (weight + searches);
  }
  return searches;
}

}  // namespace

Outlook FitOutlook(const Shelves& shelves, std::span<const SiteCounts> sites,
                   const std::vector<ShelfCounts>& rest, const Hearsay& heard) {
  Outlook outlook{.said = rest};
  for (const Habit habit : kHabits) RateFit(outlook, habit, shelves, sites).Run(rest, heard);

  outlook.moods.reserve(shelves.Size());
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    outlook.moods.push_back(shelves[shelf].mood_share);
  }
  const double searches = AddMoods(outlook.moods, tuning::kMoodsWeight, heard.shelves);
  AddMoods(outlook.moods, tuning::kMoodsWeight + Levelled(searches, tuning::kMostHeardOfMoods),
           rest);
  return outlook;
}

Guess FirstGuessOfSite(const Shelf& shelf, Habit habit) {
  return {.weight = shelf.IsUnsorted() ? tuning::kUnsortedSiteWeight : tuning::kSiteWeight[habit]};
}

}  // namespace amble::default_learner
