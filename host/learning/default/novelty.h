#pragma once

#include "learning/default/evidence.h"
#include "learning/types.h"

namespace amble::default_learner {

// Keeps the share of pages from new sites at what the slider asks for. While pages are owed, new
// sites get a bonus. Unlike a quota, that puts them where they cost least: in the best categories,
// once the favourites have had their turn.
class Novelty {
 public:
  explicit Novelty(double adventure);

  // The number of new pages that are owed after one more search.
  double OwedAfter(double owed, const Search& search, const Evidence& before) const;

  double Bonus(double owed) const;

 private:
  double share_;
  double least_bonus_;
  double most_owed_;
};

}  // namespace amble::default_learner
