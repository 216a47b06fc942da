#include "trust/circle_score.h"

#include <numeric>

namespace amble {

std::optional<double> CircleScore(std::span<const double> scores) {
  // As if this many more members had opened the site and done nothing there.
  constexpr double kUnmovedMembers = 10;
  if (scores.size() < kLeastMembersForAScore) return std::nullopt;
  return std::accumulate(scores.begin(), scores.end(), 0.0) /
         (static_cast<double>(scores.size()) + kUnmovedMembers);
}

}  // namespace amble
