#pragma once

#include "lab/experiment.h"

namespace amble {

// The surfing paper's claims about communities, run on the arithmetic that circles use.
Findings RunFigure2b(const Trial& trial);
Findings RunFigure2c(const Trial& trial);

// Throws an Error if the world's best strategy leaves a site on the floor, where the theorem does
// not apply.
Findings RunTheorem4(const Trial& trial);

// A world for Theorem 4: each site leads in one topic, and the surfers share one taste that is so
// even that the best strategy needs every site. It has as many topics as sites: the lesser of the
// two limits.
World GenerateInteriorWorld(const WorldSize& size, std::uint64_t seed);

}  // namespace amble
