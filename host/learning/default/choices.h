#pragma once

#include <cstddef>
#include <vector>

#include "learning/default/habit.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"

namespace amble {

// A site with feedback or, since they are interchangeable, all of one shelf's untouched sites.
struct Choice {
  SiteId site = 0;  // Zero for the untouched sites.
  ShelfIndex shelf = 0;
  std::size_t sites = 1;
  PerHabit<double> hope{};  // A hopeful factor, with any bonus for being new.

  // `promise` is from Today.
  double Worth(const std::vector<PerHabit<double>>& promise) const {
    return promise[shelf][kSteady] * hope[kSteady] + promise[shelf][kMoody] * hope[kMoody];
  }
};

// Covers each site of the catalog once. `repeats` is the memory's.
std::vector<Choice> ListChoices(const Shelves& shelves, const Taste& taste, double adventure,
                                double repeats);

}  // namespace amble
