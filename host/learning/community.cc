#include "learning/community.h"

#include <algorithm>
#include <utility>

#include "learning/paper_cells.h"
#include "learning/projection.h"
#include "learning/rating.h"

namespace amble {
namespace {

bool IsPossible(const MemberApproval& approval) {
  constexpr std::size_t kLongestSearch = 1'000'000'000;
  return approval.site != 0 && approval.length >= 1 && approval.length <= kLongestSearch &&
         approval.chance > 0 && approval.chance <= 1;
}

}  // namespace

Community::Community(const Cells& state, const PaperSettings& settings, double largest_step)
    : settings_(settings), largest_step_(largest_step) {
  for (const Cell& cell : state) {
    if (cell.kind == kCommonSteps && HoldsCount(cell)) steps_ = cell.value;
    if (cell.kind == kCommonChance && HoldsChance(cell)) strategy_[cell.site] = cell.value;
  }
}

void Community::Admit(std::span<const SiteId> sites) {
  for (const SiteId site : sites) strategy_.try_emplace(site, 0);
  ProjectStrategy();
}

void Community::Step(std::span<const MemberDay> members) {
  const double gain = settings_.gain.value_or(1 / (steps_ + 1));
  std::vector<std::pair<double, SiteId>> moves;
  for (const MemberDay& day : members) {
    const double shares = static_cast<double>(members.size()) *
                          static_cast<double>(std::ranges::count_if(day, IsPossible));
    for (const MemberApproval& approval : day) {
      if (!IsPossible(approval)) continue;
      const double step =
          gain * SampledGradient(settings_.rating, approval.length, approval.chance);
      moves.emplace_back(std::min(largest_step_, step) / shares, approval.site);
    }
  }
  if (moves.empty()) return;

  // Rounding depends on the order of a sum, so sums go by value, on which all members agree.
  std::ranges::sort(moves);
  for (const auto& [move, site] : moves) strategy_[site] += move;
  ++steps_;
  ProjectStrategy();
}

Cells Community::Save() const {
  Cells cells{{.kind = kCommonSteps, .value = steps_}};
  for (const auto& [site, chance] : strategy_) {
    cells.push_back({.kind = kCommonChance, .site = site, .value = chance});
  }
  return cells;
}

void Community::ProjectStrategy() {
  std::vector<double*> by_value;
  by_value.reserve(strategy_.size());
  for (auto& [site, chance] : strategy_) by_value.push_back(&chance);
  std::ranges::sort(by_value, {}, [](const double* chance) { return *chance; });

  std::vector<Block> blocks;
  blocks.reserve(by_value.size());
  for (const double* chance : by_value) blocks.push_back({.value = *chance});
  Project(blocks, FloorInForce(settings_.floor, blocks.size()));
  for (std::size_t i = 0; i < blocks.size(); ++i) *by_value[i] = blocks[i].value;
}

}  // namespace amble
