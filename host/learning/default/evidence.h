#pragma once

#include <cstddef>
#include <map>

#include "learning/default/habit.h"
#include "learning/default/shelves.h"
#include "learning/types.h"

namespace amble::default_learner {

// Far above any count that searches can reach, and far below where arithmetic overflows.
inline constexpr double kLargestCount = 1e12;

struct Tally {
  double liked = 0;
  // To the steady habit every view is one try. To the moody one, a view counts by the chance that
  // a page of that category covered what the search was for.
  PerHabit<double> tries{};
};

// What someone's searches showed, as sums.
struct Evidence {
  std::map<SiteId, Tally> sites;
  // What is known of a category beyond its entries in `sites`.
  std::map<CategoryId, Tally> categories;
  // The number of searches that were for each category's topic.
  std::map<CategoryId, double> moods;

  void Add(const Evidence& other, double share = 1);
  void Scale(double share);

  // Bounds the size. A site that has to go leaves its tally to its category.
  void Trim(const Shelves& shelves, std::size_t most_sites);
};

// How far a view counts as an approval, 0 to 1.
double Liking(const View& view);

}  // namespace amble::default_learner
