#pragma once

#include <vector>

#include "learning/default/account.h"
#include "learning/default/leanings.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/types.h"

namespace amble::default_learner {

// What the user is after right now, given their taste and the pages of one search. Every account of
// them has a part in it, as large as Bayes' rule allows.
struct Today {
  // The catalog must not be empty.
  Today(const Shelves& shelves, const Taste& taste, const Leanings& before, const Search& search);

  Leanings leanings;
  double surprise = 0;  // The log of how much likelier the search is if taste has just changed.
  // For each shelf, a hopeful chance that an ordinary site of it would please next, split by
  // account.
  std::vector<PerAccount<double>> promise;
  // For each shelf, the chance that the search is for its topic, if the user is moody.
  std::vector<double> moods;
};

}  // namespace amble::default_learner
