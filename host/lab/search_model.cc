#include "lab/search_model.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace amble {

SearchModel::SearchModel(std::span<const Profile> coverage, Chances x)
    : coverage_(coverage), x_(std::move(x)), running_rho_(coverage.front().size()) {}

SearchOutcome SearchModel::Draw(std::size_t topic, Rng& rng) {
  std::vector<double>& sums = running_rho_[topic];
  if (sums.empty()) {
    sums.reserve(x_.size());
    double sum = 0;
    for (std::size_t w = 0; w < x_.size(); ++w) sums.push_back(sum += coverage_[w][topic] * x_[w]);
  }
  const double rho = std::min(sums.back(), 1.0);
  if (rho == 0) return {.length = kLongest};

  std::uniform_real_distribution<> uniform;
  const auto found = std::upper_bound(sums.begin(), sums.end() - 1, uniform(rng) * rho);
  // Equation 13, inverted. std::geometric_distribution does not allow a ρ of one.
  const double skips = std::log1p(-uniform(rng)) / std::log1p(-rho);
  return {.entry = static_cast<std::size_t>(found - sums.begin()),
          .length = 1 + static_cast<std::size_t>(std::min(skips, kLongest - 1.0))};
}

}  // namespace amble
