#pragma once

#include <vector>

#include "learning/default/habit.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/types.h"

namespace amble {

// What the user is after right now, by Bayes' rule from their taste and the pages of one search.
class Today {
 public:
  Today(const Shelves& shelves, const Taste& taste, double steadiness, const Search& search);

  // The log-odds of the steady habit.
  double Steadiness() const { return steadiness_; }

  // The chance that the search is for this shelf's topic, if the user is moody.
  double Mood(ShelfIndex shelf) const { return moods_[shelf]; }

  // The chance that an ordinary page of this shelf covers the topic of the search.
  double Coverage(ShelfIndex shelf) const;

  // For each shelf, a hopeful chance that an ordinary site of it pleases now, split by habit.
  std::vector<PerHabit<double>> Promise() const;

  // The log of how much likelier the search is if taste has just changed.
  double Surprise() const;

 private:
  struct Page {
    ShelfIndex shelf;
    double liked;
    double skipped;
    PerHabit<double> factor;
  };

  std::vector<Page> PagesOf(const Search& search) const;

  // Each takes in the pages, and returns their log-likelihood under its habit.
  double FollowSteady(const std::vector<Page>& pages);
  double FollowMoody(const std::vector<Page>& pages);

  const Shelves& shelves_;
  const Taste& taste_;
  std::vector<Guess> rates_;
  std::vector<double> moods_;
  double stray_ = 0;
  double steadiness_ = 0;
  double steady_surprise_ = 0;
};

}  // namespace amble
