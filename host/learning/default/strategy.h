#pragma once

#include <vector>

#include "learning/default/choices.h"
#include "learning/default/memory.h"
#include "learning/default/shelves.h"
#include "learning/default/today.h"

namespace amble::default_learner {

// A choice's share of the part of x that lies above the floor.
struct Stake {
  Choice choice;
  double share = 0;
};

// The part of x that all sites share evenly.
struct Floor {
  Floor(const std::vector<Choice>& choices, double share);

  // What the stake adds to the chance of each of its sites.
  double Above(const Stake& stake) const {
    return (1 - total) * stake.share / static_cast<double>(stake.choice.sites);
  }

  double total;
  double each;  // The paper's ε.
};

// Equation 4: one projected gradient step from the stored strategy. Only the first page is drawn
// from x, so the gradient is equation 18's for a rating that counts only Y = 1: each choice's
// chance of pleasing at once. Returns the shares that are positive; they sum to one.
std::vector<Stake> StepStrategy(const StoredStrategy& stored, const Shelves& shelves,
                                const std::vector<Choice>& choices, const Today& today,
                                double gain);

// The step alone ends on one or two best guesses, so each day would open alike and most approvals
// would not show in x. This hands `share` of it to all the sites that have pleased.
void ShareWithFavourites(std::vector<Stake>& stakes, const std::vector<Choice>& choices,
                         const Today& today, double share);

StoredStrategy StoreStrategy(const std::vector<Stake>& stakes, const Shelves& shelves);

// Each draws from one or more: the first for the floor, the second for the rest of x.
Choice DrawBySize(const std::vector<Choice>& choices, Rng& rng);
Choice DrawByShare(const std::vector<Stake>& stakes, Rng& rng);

}  // namespace amble::default_learner
