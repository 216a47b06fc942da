#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace amble {

// With fewer members, a mean would give away one person's score and prove little.
inline constexpr std::size_t kLeastMembersForAScore = 3;

// The mean of the members' scores for a site, shrunk towards zero the fewer they are.
std::optional<double> CircleScore(std::span<const double> scores);

}  // namespace amble
