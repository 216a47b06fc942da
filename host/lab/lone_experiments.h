#pragma once

#include "lab/experiment.h"

namespace amble {

// The surfing paper's claims about one surfer, who has the mean of the world's interests as in its
// section VII-B. The learner is the one that `learner = paper` selects.
Findings RunTheorem1(const Trial& trial);
Findings RunTheorem2(const Trial& trial);
Findings RunTheorem5(const Trial& trial);
Findings RunTheorem5Loss(const Trial& trial);
Findings RunFigure2a(const Trial& trial);

}  // namespace amble
