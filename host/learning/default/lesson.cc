#include "learning/default/lesson.h"

#include <algorithm>

#include "learning/default/reading.h"
#include "learning/default/today.h"
#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

// Keeps a catalog of thousands of categories from writing a trace of each search to all of them.
constexpr double kFaintestMood = 1e-3;

// Less like this adds failed tries in proportion to what is already known, so it tells on an old
// favourite as much as on a stranger.
void AddLess(Evidence& evidence, SiteId site, ShelfIndex index, const Shelves& shelves,
             const Taste& taste) {
  const Shelf& shelf = shelves[index];
  const auto place = taste.PlaceOf(site);
  for (const Habit habit : kHabits) {
    const Guess& rate = taste.alone.rates[habit][index];
    const double tries_per_approval = 1 / std::max(rate.mean, taste.alone.level[habit].mean);
    const Guess factor =
        place ? taste.alone.factors[habit][*place] : FirstGuessOfSite(shelf, habit);
    evidence.sites[site].tries[habit] += tuning::kLessOfSite * factor.weight * tries_per_approval;
    if (shelf.IsUnsorted()) continue;  // Its other sites are not "like this".
    evidence.categories[shelf.category].tries[habit] +=
        tuning::kLessOfShelf * rate.weight * tries_per_approval;
  }
}

// Counts a view of a page that had this chance of covering the topic of its search.
void AddView(Evidence& evidence, const View& view, double coverage) {
  Tally& tally = evidence.sites[view.site];
  tally.liked += Liking(view);
  tally.tries[kSteady] += view.verdict == Verdict::kLess ? tuning::kLessSkips : 1;
  tally.tries[kMoody] += coverage;
}

}  // namespace

Lesson LessonOf(const Search& search, const Shelves& shelves, const Taste& taste,
                const Leanings& leanings) {
  Lesson lesson{.leanings = leanings};
  Search listed;
  for (const View& view : search.views) {
    if (shelves.OfSite(view.site)) {
      listed.views.push_back(view);
    } else if (view.site != 0) {
      AddView(lesson.evidence, view, tuning::kOwnCoverage);  // It may join the catalog one day.
    }
  }
  if (listed.views.empty()) return lesson;

  const Today today(shelves, taste, leanings, listed);
  const std::vector<double> coverage = CoverageOf(today.moods, shelves);
  for (const View& view : listed.views) {
    const ShelfIndex shelf = shelves.OfSite(view.site).value_or(0);
    AddView(lesson.evidence, view, coverage[shelf]);
    if (view.verdict == Verdict::kLess) AddLess(lesson.evidence, view.site, shelf, shelves, taste);
  }
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    const double mood = today.moods[shelf];
    if (mood > kFaintestMood) lesson.evidence.moods[shelves[shelf].category] = mood;
  }
  // Nobody predicted a page that the user found alone, so it is no test of the predictions.
  if (!search.found_alone) {
    lesson.leanings = today.leanings;
    lesson.surprise = today.surprise;
  }
  return lesson;
}

}  // namespace amble::default_learner
