#pragma once

#include <cstddef>
#include <span>

namespace amble {

// `count` interchangeable entries of a vector, each equal to `value`.
struct Block {
  double value = 0;
  double count = 1;
};

// The lesser of ε and 1/(2N), which leaves at least half of a strategy to be learned. It is never
// zero, because equation 5 divides by a site's chance.
double FloorInForce(double floor, std::size_t sites);

// Equation 3: moves the values to the nearest point that sums to one with no entry below `floor`,
// in expected time linear in the number of blocks. Values must be finite, and `floor` times the sum
// of the counts at most one. A block with a count of zero moves along but weighs nothing.
void Project(std::span<Block> blocks, double floor);

}  // namespace amble
