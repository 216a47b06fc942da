#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

#include "learning/default/account.h"
#include "learning/default/barred.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/default/today.h"

namespace amble::default_learner {

// A site with feedback or, since they are interchangeable, all of one shelf's untouched sites.
struct Choice {
  SiteId site = 0;  // Zero for the untouched sites.
  ShelfIndex shelf = 0;
  std::size_t sites = 1;      // How many of them may be shown.
  double liked = 0;           // Its approvals, unless it has since disappointed.
  PerAccount<double> hope{};  // A hopeful factor, with any bonus for being new.

  double Worth(const Today& today) const {
    return std::inner_product(hope.begin(), hope.end(), today.promise[shelf].begin(), 0.0);
  }
};

// The catalog as a list whose length follows the feedback, not the number of sites.
class Choices {
 public:
  // Sites that were never shown are worth `bonus` times as much.
  Choices(const Shelves& shelves, const Taste& taste, double bonus);

  // The choices that are left, each with at least one site.
  std::vector<Choice> Open(const Barred& barred) const;

  // Whether a site of the choice's shelf is one of its own.
  bool Holds(const Choice& choice, SiteId site) const;

  // A uniform draw from the sites of an open choice.
  SiteId Draw(const Choice& choice, const Barred& barred, Rng& rng) const;

 private:
  std::size_t PlaceOf(SiteId site, ShelfIndex shelf) const;

  const Shelves* shelves_;
  std::vector<SiteId> touched_;  // Sorted.
  std::vector<Choice> choices_;  // One for each of those, then one for each shelf.
};

// Of one or more.
const Choice& Worthiest(const std::vector<Choice>& choices, const Today& today, Rng& rng);

}  // namespace amble::default_learner
