#pragma once

#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/learner.h"

namespace amble::default_learner {

// The most particular true thing to say of a site that was picked on its merits. `remembers_all`
// tells whether a site missing from the taste has really never been shown.
Reason ReasonFor(SiteId site, const Search& so_far, const Shelves& shelves, const Taste& taste,
                 bool remembers_all);

}  // namespace amble::default_learner
