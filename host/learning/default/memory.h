#pragma once

#include <map>

#include "learning/default/evidence.h"
#include "learning/default/leanings.h"
#include "learning/default/shelves.h"
#include "learning/types.h"

namespace amble::default_learner {

// The part of x that lies above the floor. A category's entry is shared by its untouched sites.
struct StoredStrategy {
  std::map<SiteId, double> sites;
  std::map<CategoryId, double> categories;
};

// What one search adds to the memory.
struct Lesson {
  Evidence evidence;
  Leanings leanings;    // Replaces the memory's.
  double surprise = 0;  // The log of how much better a change of taste explains the search.
};

// All that the default learner keeps from one search to the next. Its size is bounded.
struct Memory {
  Evidence evidence;
  // The log-odds that taste has just changed, and the evidence since they began to rise.
  double surprise = 0;
  Evidence since_surprise;
  Leanings leanings;
  double new_pages_owed = 0;
  StoredStrategy strategy;

  void Take(const Lesson& lesson, const Shelves& shelves);
};

}  // namespace amble::default_learner
