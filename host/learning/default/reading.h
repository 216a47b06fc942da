#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "learning/default/habit.h"
#include "learning/default/outlook.h"
#include "learning/default/shelves.h"

namespace amble::default_learner {

// A view of a site in the catalog, in the terms that Bayes' rule needs.
struct SeenPage {
  ShelfIndex shelf = 0;
  double liked = 0;
  double skipped = 0;
  std::optional<std::size_t> place;  // Among the sites with counts.
};

// How one outlook under one habit reads the pages of a search.
struct Reading {
  double log_likelihood = 0;
  double surprise = 1;  // How many times likelier the pages are if taste has just changed.
  // For each shelf, a hopeful chance that an ordinary site of it would please next.
  std::vector<double> promise;
  // For each shelf, the chance that the search is for its topic. The steady habit has none.
  std::vector<double> moods;
};

Reading ReadAsSteady(std::span<const SeenPage> pages, const Outlook& outlook);
Reading ReadAsMoody(std::span<const SeenPage> pages, const Outlook& outlook,
                    const Shelves& shelves);

// For each shelf, the chance that an ordinary page of it covers the topic of the search.
std::vector<double> CoverageOf(const std::vector<double>& moods, const Shelves& shelves);

}  // namespace amble::default_learner
