#pragma once

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble::default_learner {

// Which account of the user has predicted their searches better so far, as log-odds.
struct Leanings {
  double steady = tuning::kFirstSteadyLeaning;    // Against moody.
  double advised = tuning::kFirstAdvisedLeaning;  // Like their friends, against unlike them.

  // People change, so no leaning may grow too strong to be undone by a few searches.
  Leanings Bounded() const {
    return {std::clamp(steady, -tuning::kMostLeaning[kMoody], tuning::kMostLeaning[kSteady]),
            std::clamp(advised, -tuning::kMostAdvisedLeaning, tuning::kMostAdvisedLeaning)};
  }
};

inline double ChanceFromLogOdds(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace amble::default_learner
