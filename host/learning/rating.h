#pragma once

#include <cstddef>

#include "learning/learner.h"

namespace amble {

// R(Y), for a search of `length` pages, at least one.
double Rate(Rating rating, std::size_t length);

// Equations 5 and 6: the approved site's entry of the gradient, where it had this `chance`.
double SampledGradient(Rating rating, std::size_t length, double chance);

struct Expectation {
  double rating = 0;  // E[R(Y)], equation 17.
  double slope = 0;   // Its derivative in ρ, equation 19.
};

// What to expect of a search in which each page is approved with chance `rho`.
Expectation ExpectRating(Rating rating, double rho);

}  // namespace amble
