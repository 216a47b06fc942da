#include "learning/projection.h"

#include <algorithm>
#include <vector>

namespace amble {
namespace {

// The shift after which the values' positive parts sum to `budget`. Each round settles on which
// side of it half of the remaining values lie, so the rounds together take linear time.
double ShiftFor(std::span<Block> unsettled, double budget) {
  double sum_above = 0;
  double count_above = 0;
  while (!unsettled.empty()) {
    const std::size_t middle = unsettled.size() / 2;
    std::ranges::nth_element(unsettled, unsettled.begin() + static_cast<std::ptrdiff_t>(middle),
                             std::greater(), &Block::value);
    double sum = sum_above;
    double count = count_above;
    for (const Block& block : unsettled.first(middle + 1)) {
      sum += block.value * block.count;
      count += block.count;
    }
    if (sum - count * unsettled[middle].value <= budget) {
      sum_above = sum;
      count_above = count;
      unsettled = unsettled.subspan(middle + 1);
    } else {
      unsettled = unsettled.first(middle);
    }
  }
  return (sum_above - budget) / count_above;
}

}  // namespace

double FloorInForce(double floor, std::size_t sites) {
  constexpr double kLeastFloor = 1e-15;
  return std::min(std::max(kLeastFloor, floor), 0.5 / static_cast<double>(sites));
}

void Project(std::span<Block> blocks, double floor) {
  std::vector<Block> present;
  present.reserve(blocks.size());
  std::ranges::copy_if(blocks, std::back_inserter(present),
                       [](const Block& block) { return block.count > 0; });
  if (present.empty()) return;

  // Moving all values alike changes nothing, and keeps a huge step from swallowing the digits.
  const double largest = std::ranges::max(present, {}, &Block::value).value;
  const double offset = largest - std::clamp(largest, 0.0, 1.0);
  double count = 0;
  for (Block& block : present) {
    block.value = std::max(block.value - offset, -1.0);  // Anything lower ends on the floor too.
    count += block.count;
  }

  const double shift = ShiftFor(present, std::max(0.0, 1 - floor * count));
  for (Block& block : blocks) block.value = floor + std::max(block.value - offset - shift, 0.0);
}

}  // namespace amble
