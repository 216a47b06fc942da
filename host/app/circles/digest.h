#pragma once

#include "app/core.h"

namespace amble {

// Brings up to date what circles add to the catalog and the learner, if anything has changed.
// Opens its own transactions.
void DigestCircles(Core& core, Millis now);

// Equation 8's strategies for all circles of friends, or nothing unless the paper's learner is in
// force. Call it in a transaction.
Cells CommonStrategies(Core& core, Millis now);

}  // namespace amble
