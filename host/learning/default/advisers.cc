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

// If the user is not like these friends, then what pleased them is a little less likely to please.
// Were the lone outlook indifferent, the faintest trust in friends would decide every tie.
void DoubtSites(Taste& taste) {
  for (const Habit habit : kHabits) {
    for (std::size_t place = 0; place < taste.sites.size(); ++place) {
      const auto [liked, expected] = taste.heard.sites[place][habit];
      Count contrary;
      contrary.Add({.liked = expected, .tries = liked}, tuning::kContrariness[habit]);
      Guess& factor = taste.alone.factors[habit][place];
      factor.mean *= Guess{1, factor.weight}.After(contrary).mean;
    }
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
  taste.advised = FitOutlook(shelves_, taste.sites, taste.rest, taste.heard);
  DoubtSites(taste);
  return taste;
}

}  // namespace amble::default_learner
