#include "lab/objective.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "learning/projection.h"
#include "learning/rating.h"

namespace amble {
namespace {

double InnerProduct(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Chances ProjectedAscent(Chances x, const std::vector<double>& gradient, double step, double floor) {
  std::vector<Block> blocks;
  for (std::size_t w = 0; w < x.size(); ++w) blocks.push_back({.value = x[w] + step * gradient[w]});
  Project(blocks, floor);
  std::ranges::transform(blocks, x.begin(), &Block::value);
  return x;
}

// How far the tangent at x rises at the best corner of D_ε.
double TangentRise(const Chances& x, const std::vector<double>& gradient, double floor) {
  Chances corner(x.size(), floor);
  corner[std::ranges::max_element(gradient) - gradient.begin()] +=
      1 - floor * static_cast<double>(x.size());
  return std::max(0.0, InnerProduct(gradient, corner) - InnerProduct(gradient, x));
}

}  // namespace

std::vector<double> Objective::Rho(const Chances& x) const {
  std::vector<double> rho(interests.size());
  for (std::size_t w = 0; w < x.size(); ++w) {
    for (std::size_t topic = 0; topic < rho.size(); ++topic)
      rho[topic] += coverage[w][topic] * x[w];
  }
  return rho;
}

double Objective::Value(const Chances& x) const {
  std::vector<double> ratings = Rho(x);
  for (double& rho : ratings) rho = ExpectRating(rating, rho).rating;
  return InnerProduct(interests, ratings);
}

std::vector<double> Objective::Gradient(const Chances& x) const {
  std::vector<double> worth = Rho(x);
  for (std::size_t topic = 0; topic < worth.size(); ++topic) {
    worth[topic] = interests[topic] * ExpectRating(rating, worth[topic]).slope;
  }
  std::vector<double> gradient;
  for (const Profile& site : coverage) gradient.push_back(InnerProduct(site, worth));
  return gradient;
}

Optimum Maximize(const Objective& objective, double floor) {
  constexpr int kMostRounds = 20'000;
  constexpr double kCloseEnough = 1e-9;
  const std::size_t size = objective.coverage.size();
  floor = FloorInForce(floor, size);

  Chances x(size, 1 / static_cast<double>(size));
  std::vector<double> gradient = objective.Gradient(x);
  double step = 1;
  for (int round = 0; round < kMostRounds && TangentRise(x, gradient, floor) > kCloseEnough;
       ++round) {
    Chances next = ProjectedAscent(x, gradient, step, floor);
    std::vector<double> next_gradient = objective.Gradient(next);
    // Near the top F's own changes drown in rounding, so a step is judged by the gradient's.
    double bend = 0;
    double length = 0;
    for (std::size_t w = 0; w < size; ++w) {
      bend += (gradient[w] - next_gradient[w]) * (next[w] - x[w]);
      length += (next[w] - x[w]) * (next[w] - x[w]);
    }
    if (bend * step > length) {
      step /= 2;
      continue;
    }
    x = std::move(next);
    gradient = std::move(next_gradient);
    step = std::min(step * 1.25, 1e9);
  }
  return {.x = x, .value = objective.Value(x), .error = TangentRise(x, gradient, floor)};
}

Profile MeanProfile(std::span<const Profile> profiles) {
  Profile mean(profiles.front().size());
  for (const Profile& profile : profiles) {
    std::ranges::transform(mean, profile, mean.begin(), std::plus());
  }
  for (double& share : mean) share /= static_cast<double>(profiles.size());
  return mean;
}

double ProfileDistance(const Profile& a, const Profile& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                            [](double one, double other) { return std::abs(one - other); });
}

std::vector<double> GrowingDiameters(std::span<const Profile> profiles) {
  std::vector<double> diameters;
  double diameter = 0;
  for (const Profile& newcomer : profiles) {
    for (const Profile& earlier : profiles.first(diameters.size())) {
      diameter = std::max(diameter, ProfileDistance(newcomer, earlier));
    }
    diameters.push_back(diameter);
  }
  return diameters;
}

}  // namespace amble
