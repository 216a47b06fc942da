#include "trust/score.h"

#include <algorithm>
#include <numeric>

namespace amble {
namespace {

// The share of its weight that an event earns after 0, 1, 2, and 3 or more occurrences. The paper's
// formula and prose disagree on two frequent events; this follows the prose.
using Shares = std::array<double, 4>;
constexpr Shares kRare{0, 1, 1, 1};
constexpr Shares kNotFrequent{0, 0.5, 1, 1};
constexpr Shares kFrequent{0, 0.25, 0.5, 1};

struct TableRow {
  double weight;
  Shares shares;
};

constexpr std::array<TableRow, kTableKinds> kTable1{{
    {0.22, kRare},         // Save page
    {0.18, kRare},         // Bookmark
    {0.18, kRare},         // Print
    {0.10, kNotFrequent},  // Save picture
    {0.10, kNotFrequent},  // Download
    {0.08, kFrequent},     // Copy
    {0.08, kFrequent},     // Find
    {0.04, kFrequent},     // Form input
    {0.02, kFrequent},     // Scroll
}};

// About what one bookmark earns: an act that leaves little doubt.
constexpr double kConvincingScore = 0.2;

// Nobody has decided about a page before the first; by the second they have read it.
constexpr double kDecidingMs = 10 * kSecond;
constexpr double kConvincingMs = 90 * kSecond;

}  // namespace

std::array<double, kTableKinds> Earnings(const Evidence& evidence) {
  std::array<double, kTableKinds> earnings{};
  for (std::size_t kind = 0; kind < kTableKinds; ++kind) {
    const auto occurrences = std::clamp<std::int64_t>(evidence.counts[kind], 0, 3);
    earnings[kind] = kTable1[kind].weight * kTable1[kind].shares[occurrences];
  }
  return earnings;
}

double Score(const Evidence& evidence) {
  const auto earnings = Earnings(evidence);
  return std::min(1.0, std::accumulate(earnings.begin(), earnings.end(), 0.0));
}

double Engagement(const Evidence& visit) {
  const double acted = std::min(1.0, Score(visit) / kConvincingScore);
  const double stayed = std::clamp(
      (static_cast<double>(visit.read_ms) - kDecidingMs) / (kConvincingMs - kDecidingMs), 0.0, 1.0);
  const double read = stayed * (1 + std::min(1.0, visit.signals[kReadingDepth])) / 2;
  return 1 - (1 - acted) * (1 - read);
}

}  // namespace amble
