#pragma once

#include <optional>
#include <span>
#include <vector>

#include "trust/evidence.h"

namespace amble {

inline constexpr int kLowestRating = 1;
inline constexpr int kHighestRating = 10;

struct RatedSignals {
  Signals signals{};
  int rating = kLowestRating;
};

// Predicts how much the user values a site: z / (z + 5), where z is a weighted sum of the
// logarithms of the faded signals. Logarithms keep a site that is used daily from saturating.
class Estimator {
 public:
  // Starts from weights that suit most people, and bends them towards this user's ratings.
  explicit Estimator(std::span<const RatedSignals> rated = {});

  double Estimate(const Signals& signals) const;

 private:
  Signals weights_;
};

// Each site's estimate, from weights fitted without its rating (ten-fold cross-validation).
std::vector<double> HeldOutEstimates(std::span<const RatedSignals> rated);

// Nothing for fewer than three pairs, or if either side never varies.
std::optional<double> Pearson(std::span<const double> xs, std::span<const double> ys);

}  // namespace amble
