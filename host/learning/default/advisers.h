#pragma once

#include <span>
#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"

namespace amble::default_learner {

// The friends of a digest, ready to be heard.
class Advisers {
 public:
  Advisers(const Shelves& shelves, std::span<const Evidence> friends);

  // The user's taste, with the word of each friend weighed by likeness.
  Taste Advise(const Evidence& own) const;

 private:
  const Shelves& shelves_;
  std::vector<Taste> friends_;
  std::vector<SiteCounts> sites_;  // Every friend's, in order of id and without counts.
};

}  // namespace amble::default_learner
