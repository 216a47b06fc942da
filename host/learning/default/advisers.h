#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/habit.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"

namespace amble {

// Under each habit, the chance that `other`'s taste is a better guide to the counts in `own` than
// knowing nothing is. It needs no memory of its own, so it follows every search of the user's.
PerHabit<double> Likeness(const Taste& own, const Taste& other, const Shelves& shelves);

// The friends of a digest, ready to be heard.
class Advisers {
 public:
  Advisers(const Shelves& shelves, std::span<const Experience> friends);

  // Adds the friends' counts, each weighed by likeness, to a taste that has none, and refits it.
  void Advise(Taste& taste) const;

 private:
  struct Adviser {
    Taste taste;
    std::vector<std::size_t> places;  // Of its sites in `sites_`.
  };

  const Shelves& shelves_;
  std::vector<Adviser> advisers_;
  std::vector<SiteTaste> sites_;  // Every adviser's, in order of id and without counts.
};

}  // namespace amble
