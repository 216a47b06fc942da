#include "learning/default/memory.h"

#include <algorithm>

#include "learning/default/tuning.h"

namespace amble::default_learner {

void Memory::Take(const Lesson& lesson, const Shelves& shelves) {
  leanings = lesson.leanings;
  evidence.Scale(tuning::kKeptPerSearch);
  evidence.Add(lesson.evidence);

  // Page's CUSUM test: a run of surprises marks the point at which taste changed.
  surprise = std::max(0.0, surprise + lesson.surprise);
  since_surprise.Add(lesson.evidence);
  if (surprise > tuning::kChangeSurprise) {
    evidence.Scale(tuning::kKeptAtChange);
    evidence.Add(since_surprise, 1 - tuning::kKeptAtChange);
    surprise = 0;
  }
  if (surprise == 0) since_surprise = {};

  evidence.Trim(shelves, tuning::kMostSites);
  since_surprise.Trim(shelves, tuning::kMostSitesSinceSurprise);
}

}  // namespace amble::default_learner
