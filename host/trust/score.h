#pragma once

#include <array>

#include "trust/evidence.h"

namespace amble {

// What each kind of event earns by Table 1 of the trust paper.
std::array<double, kTableKinds> Earnings(const Evidence& evidence);

// Their sum, 0 to 1.
double Score(const Evidence& evidence);

// How strongly the events of one visit suggest that the user valued the page, 0 to 1.
double Engagement(const Evidence& visit);

}  // namespace amble
