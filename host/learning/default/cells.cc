#include "learning/default/cells.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

// These numbers are stored and exported: add new ones, change none.
enum MemoryCell : std::uint16_t {
  kLikedCell = 101,
  kSteadyTriesCell = 102,
  kMoodyTriesCell = 103,
  kMoodCell = 104,
  kStrategyCell = 105,
  kSurpriseCell = 106,
  kSteadyLeaningCell = 107,
  kAdvisedLeaningCell = 108,
  kNewPagesOwedCell = 109,
};

// A cell's index tells apart the two bodies of evidence in a memory, or the friends in a digest.
constexpr std::uint16_t kMainIndex = 0;
constexpr std::uint16_t kSinceSurpriseIndex = 1;

void PutCell(Cells& cells, Cell subject, MemoryCell kind, double value) {
  if (value == 0) return;
  subject.kind = kind;
  subject.value = value;
  cells.push_back(subject);
}

void PutTally(Cells& cells, const Cell& subject, const Tally& tally) {
  PutCell(cells, subject, kLikedCell, tally.liked);
  PutCell(cells, subject, kSteadyTriesCell, tally.tries[kSteady]);
  PutCell(cells, subject, kMoodyTriesCell, tally.tries[kMoody]);
}

void PutEvidence(Cells& cells, std::uint16_t index, const Evidence& evidence) {
  for (const auto& [site, tally] : evidence.sites) {
    PutTally(cells, {.index = index, .site = site}, tally);
  }
  for (const auto& [category, tally] : evidence.categories) {
    PutTally(cells, {.index = index, .category = category}, tally);
  }
  for (const auto& [category, searches] : evidence.moods) {
    PutCell(cells, {.index = index, .category = category}, kMoodCell, searches);
  }
}

double Tamed(const Cell& cell, double least = -kLargestCount, double most = kLargestCount) {
  return std::isnan(cell.value) ? 0 : std::clamp(cell.value, least, most);
}

// The entry for the cell's site or, failing that, its category. Cells mostly come in order.
template <typename Table>
auto& SubjectOf(const Cell& cell, Table& table) {
  auto& entries = cell.site != 0 ? table.sites : table.categories;
  return entries.try_emplace(entries.end(), cell.site != 0 ? cell.site : cell.category)->second;
}

void TakeEvidenceCell(const Cell& cell, Evidence& evidence) {
  const double count = Tamed(cell, 0);
  if (count == 0 || (cell.site == 0 && cell.category == 0)) return;
  if (cell.kind == kLikedCell) SubjectOf(cell, evidence).liked = count;
  if (cell.kind == kSteadyTriesCell) SubjectOf(cell, evidence).tries[kSteady] = count;
  if (cell.kind == kMoodyTriesCell) SubjectOf(cell, evidence).tries[kMoody] = count;
  if (cell.kind == kMoodCell && cell.category != 0) evidence.moods[cell.category] = count;
}

}  // namespace

Cells MemoryToCells(const Memory& memory) {
  Cells cells;
  cells.reserve(3 * memory.evidence.sites.size());
  PutEvidence(cells, kMainIndex, memory.evidence);
  PutEvidence(cells, kSinceSurpriseIndex, memory.since_surprise);
  for (const auto& [site, share] : memory.strategy.sites) {
    PutCell(cells, {.site = site}, kStrategyCell, share);
  }
  for (const auto& [category, share] : memory.strategy.categories) {
    PutCell(cells, {.category = category}, kStrategyCell, share);
  }
  cells.insert(cells.end(), {{.kind = kSurpriseCell, .value = memory.surprise},
                             {.kind = kSteadyLeaningCell, .value = memory.leanings.steady},
                             {.kind = kAdvisedLeaningCell, .value = memory.leanings.advised},
                             {.kind = kNewPagesOwedCell, .value = memory.new_pages_owed}});
  return cells;
}

Memory MemoryFromCells(const Cells& cells) {
  Memory memory;
  for (const Cell& cell : cells) {
    if (cell.kind == kStrategyCell) {
      SubjectOf(cell, memory.strategy) = Tamed(cell, 0, 1);
    } else if (cell.kind == kSurpriseCell) {
      memory.surprise = Tamed(cell, 0, tuning::kChangeSurprise);
    } else if (cell.kind == kSteadyLeaningCell) {
      memory.leanings.steady = Tamed(cell);
    } else if (cell.kind == kAdvisedLeaningCell) {
      memory.leanings.advised = Tamed(cell);
    } else if (cell.kind == kNewPagesOwedCell) {
      memory.new_pages_owed = Tamed(cell);
    } else if (cell.index == kMainIndex) {
      TakeEvidenceCell(cell, memory.evidence);
    } else if (cell.index == kSinceSurpriseIndex) {
      TakeEvidenceCell(cell, memory.since_surprise);
    }
  }
  memory.leanings = memory.leanings.Bounded();
  return memory;
}

Cells FriendsToCells(const FriendsMemory& memory) {
  Cells cells;
  std::uint16_t index = 0;
  for (const Evidence& evidence : memory.friends) PutEvidence(cells, index++, evidence);
  PutCell(cells, {}, kSteadyLeaningCell, memory.steady_leaning);
  return cells;
}

FriendsMemory FriendsFromCells(const Cells& cells) {
  FriendsMemory memory;
  for (const Cell& cell : cells) {
    if (cell.kind == kSteadyLeaningCell) {
      memory.steady_leaning = Tamed(cell);
    } else if (cell.index < tuning::kMostFriends) {
      if (cell.index >= memory.friends.size()) memory.friends.resize(cell.index + 1);
      TakeEvidenceCell(cell, memory.friends[cell.index]);
    }
  }
  return memory;
}

}  // namespace amble::default_learner
