#pragma once

#include <span>
#include <vector>

#include "learning/default/guess.h"
#include "learning/default/habit.h"
#include "learning/default/shelves.h"

namespace amble::default_learner {

struct SiteCounts {
  SiteId site = 0;
  ShelfIndex shelf = 0;
  bool shown = false;
  PerHabit<Count> counts{};
};

struct ShelfCounts {
  PerHabit<Count> counts{};
  double moods = 0;
};

// What friends said. Its tries are the approvals that an ordinary site or shelf would have earned.
struct Hearsay {
  std::vector<PerHabit<Count>> sites;
  std::vector<ShelfCounts> shelves;
};

// What to expect of one person. There are three levels, each of which leans on the one above it
// until it has evidence of its own: the person, the shelf and the site.
struct Outlook {
  PerHabit<Guess> level{};               // The rate of a typical shelf.
  PerHabit<std::vector<Guess>> rates;    // Of each shelf.
  PerHabit<std::vector<Guess>> factors;  // Of each site with counts: times its shelf's rate.
  std::vector<double> moods;             // The paper's d.
  std::vector<ShelfCounts> said;         // The person's own counts behind each shelf's rate.
};

// `rest` is each shelf's evidence that belongs to no site. `heard` is empty, or has an entry for
// each of the sites and shelves.
Outlook FitOutlook(const Shelves& shelves, std::span<const SiteCounts> sites,
                   const std::vector<ShelfCounts>& rest, const Hearsay& heard);

// The factor of a site about which nothing is known.
Guess FirstGuessOfSite(const Shelf& shelf, Habit habit);

}  // namespace amble::default_learner
