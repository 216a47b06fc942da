#pragma once

#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/guess.h"
#include "learning/default/habit.h"
#include "learning/default/shelves.h"

namespace amble {

// In both of these, `own` counts are the person's and `heard` counts are their friends', whose
// tries are measured in the approvals that an ordinary site or category would have earned.

struct SiteTaste {
  SiteId site = 0;
  ShelfIndex shelf = 0;
  bool shown = false;
  PerHabit<Count> own{};
  PerHabit<Count> heard{};
  PerHabit<Guess> factor{};  // Times its shelf's rate.
};

struct ShelfTaste {
  PerHabit<Count> rest{};  // Experience that belongs to no site.
  PerHabit<Count> own{};   // That, and each site's say.
  PerHabit<Count> heard{};
  PerHabit<Guess> rate{};

  double own_moods = 0;
  double heard_moods = 0;
  double mood_share = 0;  // The paper's d.
};

// One person's rates of approval at three levels, each of which leans on the one above it until it
// has evidence of its own: the person, the category and the site.
struct Taste {
  // Leaves out what is not in the catalog.
  Taste(const Shelves& catalog, const Experience& evidence);

  // Works out the rates from the counts, as the constructor does.
  void Fit(const Shelves& catalog);

  const SiteTaste* Find(SiteId site) const;

  PerHabit<double> level{};
  std::vector<ShelfTaste> shelves;
  std::vector<SiteTaste> sites;  // Those with any count, in order of id.
};

// The factor of a site about which nothing is known.
Guess FirstGuessOfSite(const Shelf& shelf, Habit habit);

// A shelf's rate before any feedback, relative to the person's level.
double FirstAppeal(const Shelf& shelf, Habit habit);

}  // namespace amble
