#pragma once

#include "lab/experiment.h"

namespace amble {

// Experiments on the default learner. Each counts clicks on Next until an approval.

// Against its rivals, for each kind of surfer.
Findings RunMoodyContest(const Trial& trial);
Findings RunSteadyContest(const Trial& trial);
Findings RunChangingContest(const Trial& trial);

// With and without signs of engagement, for surfers who often forget to approve.
Findings RunEngagement(const Trial& trial);

// A newcomer alone, with like-minded friends, and with unlike ones.
Findings RunFriends(const Trial& trial);

}  // namespace amble
