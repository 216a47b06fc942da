#pragma once

#include <cmath>

namespace amble {

inline double ChanceFromLogOdds(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace amble
