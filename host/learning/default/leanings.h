#pragma once

#include <cmath>

namespace amble::default_learner {

// Which account of the user has predicted their searches better so far, as log-odds.
struct Leanings {
  double steady = 0;   // Against moody.
  double advised = 0;  // Like their friends, against unlike them.
};

inline double ChanceFromLogOdds(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace amble::default_learner
