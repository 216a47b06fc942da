#pragma once

#include <cstdint>

#include "learning/types.h"

namespace amble {

// The kinds of Cell that the paper's mechanism saves. They are stored, so keep their numbers.
enum PaperCell : std::uint16_t {
  kPaperSteps = 100,   // k. `index` is 1 over categories, here and in the next two.
  kPaperLevel = 101,   // The chance of whatever has no cell of its own.
  kPaperChance = 102,  // Of one site or category.
  kCommonSteps = 103,  // A circle's k.
  kCommonChance = 104,
};

// Cells can come from an imported file, so a value is checked before it is believed.
inline bool HoldsChance(const Cell& cell) { return cell.value > 0 && cell.value <= 1; }
inline bool HoldsCount(const Cell& cell) { return cell.value >= 0 && cell.value < 1e15; }

}  // namespace amble
