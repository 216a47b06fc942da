#include "trust/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace amble {
namespace {

// Table 1's weights times twelve, then reading time and depth. Scrolling is set lower, since the
// reading signals measure the same thing better.
constexpr Signals kUsualWeights{2.64, 2.16, 2.16, 1.2, 1.2, 0.96, 0.96, 0.48, 0.05, 1, 2};

// The weighted sum at which the estimate is one half.
constexpr double kMidpoint = 5;

// (Noise of a rating / spread of a weight's logarithm among people)²: how firmly the usual weights
// hold against a few ratings.
constexpr double kStiffness = (0.17 / 0.8) * (0.17 / 0.8);

constexpr int kSweeps = 12;
constexpr double kLongestStride = 0.5;
constexpr std::size_t kFolds = 10;

Signals Logarithms(Signals signals) {
  for (double& signal : signals) signal = signal > 0 ? std::log1p(signal) : 0;
  return signals;
}

double WeightedSum(const Signals& weights, const Signals& logarithms) {
  return std::inner_product(weights.begin(), weights.end(), logarithms.begin(), 0.0);
}

double Squash(double sum) { return sum / (sum + kMidpoint); }

}  // namespace

// Gauss-Newton on one weight's logarithm at a time, which keeps every weight positive.
Estimator::Estimator(std::span<const RatedSignals> rated) : weights_(kUsualWeights) {
  std::vector<RatedSignals> sites;
  for (const auto& [signals, rating] : rated) sites.push_back({Logarithms(signals), rating});

  for (std::size_t step = 0; step < kSweeps * kSignals; ++step) {
    const std::size_t i = step % kSignals;
    double pull = -kStiffness * std::log(weights_[i] / kUsualWeights[i]);
    double curvature = kStiffness;
    for (const auto& [logarithms, rating] : sites) {
      const double sum = WeightedSum(weights_, logarithms);
      const double slope = weights_[i] * logarithms[i] * (1 - Squash(sum)) / (sum + kMidpoint);
      pull += slope * ((rating - 0.5) / kHighestRating - Squash(sum));
      curvature += slope * slope;
    }
    weights_[i] *= std::exp(std::clamp(pull / curvature, -kLongestStride, kLongestStride));
  }
}

double Estimator::Estimate(const Signals& signals) const {
  return Squash(WeightedSum(weights_, Logarithms(signals)));
}

std::vector<double> HeldOutEstimates(std::span<const RatedSignals> rated) {
  std::vector<double> estimates(rated.size());
  for (std::size_t fold = 0; fold < std::min(kFolds, rated.size()); ++fold) {
    std::vector<RatedSignals> others;
    for (std::size_t i = 0; i < rated.size(); ++i) {
      if (i % kFolds != fold) others.push_back(rated[i]);
    }
    const Estimator estimator(others);
    for (std::size_t i = fold; i < rated.size(); i += kFolds) {
      estimates[i] = estimator.Estimate(rated[i].signals);
    }
  }
  return estimates;
}

std::optional<double> Pearson(std::span<const double> xs, std::span<const double> ys) {
  if (xs.size() < 3) return std::nullopt;
  const auto count = static_cast<double>(xs.size());
  const double mean_x = std::accumulate(xs.begin(), xs.end(), 0.0) / count;
  const double mean_y = std::accumulate(ys.begin(), ys.end(), 0.0) / count;
  double xy = 0;
  double xx = 0;
  double yy = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    xy += (xs[i] - mean_x) * (ys[i] - mean_y);
    xx += (xs[i] - mean_x) * (xs[i] - mean_x);
    yy += (ys[i] - mean_y) * (ys[i] - mean_y);
  }
  constexpr double kRoundingNoise = 1e-20;
  if (xx < kRoundingNoise || yy < kRoundingNoise) return std::nullopt;
  return std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0);
}

}  // namespace amble
