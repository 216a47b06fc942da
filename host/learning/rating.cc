#include "learning/rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace amble {
namespace {

// S(q), the sum of R(k) q^(k-1), and its derivative. E[R(Y)] is ρ S(1 - ρ).
struct PowerSeries {
  double value = 0;
  double derivative = 0;
};

PowerSeries SumTerms(Rating rating, double q) {
  constexpr double kNegligible = 1e-19;
  PowerSeries series{.value = Rate(rating, 1)};
  double power = 1;
  for (std::size_t k = 1;; ++k, power *= q) {
    const double term = Rate(rating, k + 1) * power;
    if (term < kNegligible) return series;
    series.value += term * q;
    series.derivative += term * static_cast<double>(k);
  }
}

// For 1/Y², q S(q) is the dilogarithm. Its terms fade too slowly near q = 1, where Euler's
// reflection formula gives it from its value at ρ.
PowerSeries ReflectInverseSquare(double rho) {
  const double q = 1 - rho;
  const double dilogarithm = std::numbers::pi * std::numbers::pi / 6 -
                             std::log1p(-rho) * std::log(rho) -
                             rho * SumTerms(Rating::kInverseSquare, rho).value;
  return {.value = dilogarithm / q, .derivative = (-std::log(rho) - dilogarithm) / (q * q)};
}

}  // namespace

double Rate(Rating rating, std::size_t length) {
  const auto y = static_cast<double>(length);
  switch (rating) {
    case Rating::kInverseSquare:
      return 1 / (y * y);
    case Rating::kGeometric:
      return std::pow(0.9, y - 1);
    case Rating::kLinear:
      return std::max(0.0, (31 - y) / 30);
  }
  return 0;
}

double SampledGradient(Rating rating, std::size_t length, double chance) {
  return static_cast<double>(length) * (Rate(rating, length) - Rate(rating, length + 1)) / chance;
}

Expectation ExpectRating(Rating rating, double rho) {
  rho = std::clamp(rho, 1e-300, 1.0);  // Both are continuous at zero, where the logarithm is not.
  const PowerSeries series = rating == Rating::kInverseSquare && rho < 0.5
                                 ? ReflectInverseSquare(rho)
                                 : SumTerms(rating, 1 - rho);
  return {.rating = rho * series.value, .slope = series.value - rho * series.derivative};
}

}  // namespace amble
