#pragma once

#include <span>
#include <vector>

#include "lab/world.h"
#include "learning/learner.h"

namespace amble {

// A strategy in the lab: one chance for each site or group, counted from zero.
using Chances = std::vector<double>;

// The surfing paper's F, worked out from the p and d that no learner is shown.
struct Objective {
  std::span<const Profile> coverage;  // One for each entry of a strategy.
  Profile interests;
  Rating rating = Rating::kInverseSquare;

  // Equation 14: for each topic, the chance that one page covers it.
  std::vector<double> Rho(const Chances& x) const;
  // Equations 15 and 17.
  double Value(const Chances& x) const;
  // Equation 18.
  std::vector<double> Gradient(const Chances& x) const;
};

struct Optimum {
  Chances x;
  double value = 0;
  // F is concave, so its tangent at x proves that nothing in D_ε beats `value` by more than this.
  double error = 0;
};

// Solves the paper's problem 1 under the floor in force.
Optimum Maximize(const Objective& objective, double floor);

// The mean of some profiles, and the paper's l1 distance between two.
Profile MeanProfile(std::span<const Profile> profiles);
double ProfileDistance(const Profile& a, const Profile& b);

// Equation 9 for the first profile, the first two, and so on.
std::vector<double> GrowingDiameters(std::span<const Profile> profiles);

}  // namespace amble
