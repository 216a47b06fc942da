#include "learning/default/lesson.h"

#include <algorithm>
#include <cmath>

#include "learning/default/today.h"
#include "learning/default/tuning.h"

namespace amble {
namespace {

// Keeps a catalog of thousands of categories from writing a trace of each search to all of them.
constexpr double kFaintestMood = 1e-3;

// Less like this adds failed tries in proportion to what is already known, so it tells on an old
// favourite as much as on a stranger.
void AddLess(Experience& evidence, SiteId site, const Shelf& shelf, const ShelfTaste& liking,
             const Taste& taste) {
  const SiteTaste* known = taste.Find(site);
  for (const Habit habit : kHabits) {
    const double rate = std::max(liking.rate[habit].mean, taste.level[habit]);
    const Guess factor = known ? known->factor[habit] : FirstGuessOfSite(shelf, habit);
    evidence.sites[site].tries[habit] += tuning::kLessOfSite * factor.weight / rate;
    if (shelf.IsUnsorted()) continue;  // Its other sites are not "like this".
    evidence.categories[shelf.category].tries[habit] +=
        tuning::kLessOfShelf * liking.rate[habit].weight / rate;
  }
}

}  // namespace

Lesson LessonOf(const Search& search, const Shelves& shelves, const Taste& taste,
                double steadiness) {
  const Today today(shelves, taste, steadiness, search);
  Lesson lesson{.steadiness = steadiness};
  bool in_catalog = false;
  for (const View& view : search.views) {
    if (view.site == 0) continue;
    const auto shelf = shelves.OfSite(view.site);
    const bool less = view.verdict == Verdict::kLess;
    Tally& tally = lesson.evidence.sites[view.site];
    tally.liked += Liking(view);
    tally.tries[kSteady] += less ? tuning::kLessSkips : 1;
    tally.tries[kMoody] += shelf ? today.Coverage(*shelf) : tuning::kOwnCoverage;
    if (!shelf) continue;
    in_catalog = true;
    if (less) AddLess(lesson.evidence, view.site, shelves[*shelf], taste.shelves[*shelf], taste);
  }
  if (!in_catalog) return lesson;

  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const double mood = today.Mood(shelf);
    if (mood > kFaintestMood) lesson.evidence.moods[shelves[shelf].category] = mood;
  }
  // Nobody predicted a page that the user found alone, so it is no test of the predictions.
  if (!search.found_alone) {
    const double surest = -std::log(tuning::kHabitSwitch);
    lesson.steadiness = std::clamp(today.Steadiness(), -surest, surest);
    lesson.surprise = today.Surprise();
  }
  return lesson;
}

}  // namespace amble
