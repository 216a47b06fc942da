#include "learning/default/advisers.h"

#include <algorithm>
#include <cmath>

#include "learning/default/likeness.h"
#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

void HearOfShelves(Taste& taste, const Outlook& other, const PerHabit<double>& likeness) {
  for (std::size_t shelf = 0; shelf < other.said.size(); ++shelf) {
    ShelfCounts& heard = taste.heard.shelves[shelf];
    heard.moods += likeness[kMoody] * other.said[shelf].moods;
    for (const Habit habit : kHabits) {
      const auto [liked, tries] = other.said[shelf].counts[habit];
      if (liked == 0 && tries == 0) continue;
      const Count count{liked, tries * other.level[habit].mean};
      const double say = Guess{1, tuning::kOneFriendOnShelf[habit]}.Say(count);
      heard.counts[habit].Add(count, likeness[habit] * say);
    }
  }
}

// Even a friend who wants other things can tell which sites of a shelf are its best.
void HearOfSites(Taste& taste, const Taste& other, const PerHabit<double>& likeness) {
  std::size_t place = 0;
  for (const SiteCounts& site : other.sites) {
    while (taste.sites[place].site != site.site) ++place;
    for (const Habit habit : kHabits) {
      const auto [liked, tries] = site.counts[habit];
      const double expected = tries * other.alone.rates[habit][site.shelf].mean;
      const double bound =
          tuning::kOneFriendOnSite / std::max({tuning::kOneFriendOnSite, liked, expected});
      const double trust = std::lerp(tuning::kLeastTrust[habit], 1, likeness[habit]);
      taste.heard.sites[place][habit].Add({liked, expected}, bound * trust);
    }
  }
}

// Each friend's moods lean towards the first guess for want of searches, and adding them up does
// not undo that. Stretching the sum away from the first guess does.
void StretchMoods(std::vector<ShelfCounts>& heard, const Shelves& shelves) {
  double before = 0;
  double after = 0;
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    double& moods = heard[shelf].moods;
    before += moods;
    moods *= std::pow(moods / shelves[shelf].mood_share, tuning::kMoodsStretch);
    after += moods;
  }
  if (after == 0) return;
  for (ShelfCounts& shelf : heard) shelf.moods = before * (shelf.moods / after);
}

void Doubt(Guess& guess, const Count& heard, double doubt) {
  guess.mean *= Guess{1, guess.weight}.After({doubt * heard.tries, doubt * heard.liked}).mean;
}

// The lone outlook stands for a user who is unlike these friends, so what pleased them counts a
// little against a site or shelf. Were it indifferent, the faintest trust would decide every tie.
void DoubtFriends(Taste& taste) {
  for (std::size_t place = 0; place < taste.sites.size(); ++place) {
    Doubt(taste.alone.factors[kSteady][place], taste.heard.sites[place][kSteady],
          tuning::kDoubtOfSite);
  }
  for (std::size_t shelf = 0; shelf < taste.heard.shelves.size(); ++shelf) {
    Doubt(taste.alone.rates[kSteady][shelf], taste.heard.shelves[shelf].counts[kSteady],
          tuning::kDoubtOfShelf);
  }
}

}  // namespace

Advisers::Advisers(const Shelves& shelves, std::span<const Evidence> friends) : shelves_(shelves) {
  for (const Evidence& evidence : friends) {
    const Taste& taste = friends_.emplace_back(shelves, evidence);
    const auto before = std::ssize(sites_);
    for (const SiteCounts& site : taste.sites) sites_.push_back({site.site, site.shelf});
    std::ranges::inplace_merge(sites_, sites_.begin() + before, {}, &SiteCounts::site);
  }
  const auto same = [](const SiteCounts& a, const SiteCounts& b) { return a.site == b.site; };
  sites_.erase(std::unique(sites_.begin(), sites_.end(), same), sites_.end());
}

Taste Advisers::Advise(const Evidence& own) const {
  Taste taste(shelves_, own, sites_);
  if (friends_.empty()) return taste;
  taste.heard.sites.resize(taste.sites.size());
  taste.heard.shelves.resize(shelves_.Size());
  for (const Taste& other : friends_) {
    const PerHabit<double> likeness = Likeness(taste, other, shelves_);
    HearOfShelves(taste, other.alone, likeness);
    HearOfSites(taste, other, likeness);
  }
  StretchMoods(taste.heard.shelves, shelves_);
  taste.advised = FitOutlook(shelves_, taste.sites, taste.rest, taste.heard);
  DoubtFriends(taste);
  return taste;
}

}  // namespace amble::default_learner
