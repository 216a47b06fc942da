#pragma once

#include "app/circles/session.h"
#include "circle/record.h"

namespace amble {

// Publishes the items that this computer changed last. Returns how many parts it wrote.
int PublishParts(CircleSession& session);

// Applies the items that are newer than this computer's. Call it in a write transaction.
void TakePart(CircleSession& session, const Member& author, const Part& part);

}  // namespace amble
