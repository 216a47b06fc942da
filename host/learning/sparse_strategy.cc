#include "learning/sparse_strategy.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "learning/projection.h"

namespace amble {

SparseStrategy::SparseStrategy(std::size_t size, double floor, double level, Raised raised)
    : size_(size), floor_(FloorInForce(floor, size)), level_(level), raised_(std::move(raised)) {
  if (!IsFeasible()) MakeFeasible();
}

void SparseStrategy::Raise(std::uint32_t id, double step) {
  constexpr double kWholeStep = 2;  // Any larger step lands on the same corner of D_ε.
  raised_.try_emplace(id, level_).first->second += std::min(step, kWholeStep);
  MakeFeasible();
}

double SparseStrategy::ChanceOf(std::uint32_t id) const {
  const auto found = raised_.find(id);
  return found == raised_.end() ? level_ : found->second;
}

bool SparseStrategy::IsFeasible() const {
  constexpr double kRounding = 1e-11;
  double sum = level_ * CountAtLevel();
  for (const auto& [id, chance] : raised_) {
    if (chance < floor_) return false;
    sum += chance;
  }
  return level_ >= floor_ && std::abs(sum - 1) < kRounding;
}

void SparseStrategy::MakeFeasible() {
  std::vector<Block> blocks{{.value = level_, .count = CountAtLevel()}};
  blocks.reserve(1 + raised_.size());
  for (const auto& [id, chance] : raised_) blocks.push_back({.value = chance});
  Project(blocks, floor_);

  auto block = blocks.begin();
  level_ = block->value;
  for (auto& [id, chance] : raised_) chance = (++block)->value;
  std::erase_if(raised_, [&](const auto& entry) { return entry.second == level_; });
}

}  // namespace amble
