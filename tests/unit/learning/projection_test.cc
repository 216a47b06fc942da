#include "learning/projection.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace amble {
namespace {

// Few distinct values, so that ties are common, at scales from tiny to huge.
std::vector<Block> AnyBlocks() {
  const double scale = *rc::gen::element(1e-9, 0.01, 1.0, 1e6);
  std::vector<Block> blocks(*rc::gen::inRange(1, 40));
  for (Block& block : blocks) {
    block = {.value = *rc::gen::inRange(-20, 20) * scale, .count = 1.0 * *rc::gen::inRange(1, 5)};
  }
  return blocks;
}

double AnyFloorFor(const std::vector<Block>& blocks) {
  double count = 0;
  for (const Block& block : blocks) count += block.count;
  return *rc::gen::element(0.0, 0.001, 0.5, 1.0) / count;
}

// These are the Karush-Kuhn-Tucker conditions, which only the nearest point meets.
RC_GTEST_PROP(Projection, LowersAllAboveTheFloorAlikeAndSumsToOne, ()) {
  const std::vector<Block> before = AnyBlocks();
  const double floor = AnyFloorFor(before);
  std::vector<Block> after = before;
  Project(after, floor);

  const double top_before = std::ranges::max(before, {}, &Block::value).value;
  const double top_after = std::ranges::max(after, {}, &Block::value).value;
  double sum = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const double expected = std::max(floor, before[i].value - top_before + top_after);
    RC_ASSERT(after[i].value >= floor);
    RC_ASSERT(std::abs(after[i].value - expected) < 1e-12);
    sum += after[i].value * after[i].count;
  }
  RC_ASSERT(std::abs(sum - 1) < 1e-12);
}

RC_GTEST_PROP(Projection, TreatsABlockAsItsEntries, ()) {
  std::vector<Block> blocks = AnyBlocks();
  const double floor = AnyFloorFor(blocks);
  std::vector<Block> entries;
  for (const Block& block : blocks) {
    entries.insert(entries.end(), static_cast<std::size_t>(block.count), {.value = block.value});
  }
  Project(blocks, floor);
  Project(entries, floor);

  std::size_t entry = 0;
  for (const Block& block : blocks) {
    RC_ASSERT(std::abs(block.value - entries[entry].value) < 1e-12);
    entry += static_cast<std::size_t>(block.count);
  }
}

TEST(Projection, KeepsItsDigitsAfterAHugeStep) {
  std::vector<Block> blocks{{.value = 1e30}, {.value = 0.1, .count = 9}};
  Project(blocks, 0.001);
  EXPECT_DOUBLE_EQ(blocks[0].value, 0.991);
  EXPECT_EQ(blocks[1].value, 0.001);
}

TEST(Projection, GivesAnEmptyBlockNoWeight) {
  std::vector<Block> blocks{{.value = 9, .count = 0}, {.value = 0.3}, {.value = 0.1}};
  Project(blocks, 0);
  EXPECT_DOUBLE_EQ(blocks[1].value, 0.6);
  EXPECT_DOUBLE_EQ(blocks[2].value, 0.4);
}

TEST(Projection, FloorLeavesHalfToLearnAndIsNeverZero) {
  EXPECT_EQ(FloorInForce(0.001, 30), 0.001);
  EXPECT_EQ(FloorInForce(0.001, 1000), 0.0005);
  EXPECT_GT(FloorInForce(0, 30), 0);
}

}  // namespace
}  // namespace amble
