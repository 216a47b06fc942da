#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace amble::default_learner {

inline constexpr double kVanishing = 1e-9;

// Leaves at most `most` entries, none of them vanishingly light, and returns the others.
template <typename Id, typename Value, typename Weigh>
std::map<Id, Value> KeepHeaviest(std::map<Id, Value>& entries, std::size_t most, Weigh weigh) {
  std::vector<std::pair<double, Id>> weights;
  weights.reserve(entries.size());
  for (const auto& [id, value] : entries) weights.emplace_back(weigh(value), id);

  auto last_kept =
      std::partition(weights.begin(), weights.end(), [](auto e) { return e.first > kVanishing; });
  if (std::cmp_greater(last_kept - weights.begin(), most)) {
    const auto cut = weights.begin() + static_cast<std::ptrdiff_t>(most);
    std::nth_element(weights.begin(), cut, last_kept, std::greater());
    last_kept = cut;
  }
  std::map<Id, Value> dropped;
  for (const auto& [weight, id] : std::span(last_kept, weights.end())) {
    dropped.insert(entries.extract(id));
  }
  return dropped;
}

}  // namespace amble::default_learner
