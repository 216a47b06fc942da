#pragma once

#include "learning/default/habit.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"

namespace amble::default_learner {

// Under each habit, the chance that `other`'s taste is a better guide to the counts in `own` than
// knowing nothing is. It needs no memory of its own, so it follows every search of the user's.
PerHabit<double> Likeness(const Taste& own, const Taste& other, const Shelves& shelves);

}  // namespace amble::default_learner
