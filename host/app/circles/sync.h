#pragma once

#include "app/circles/session.h"
#include "app/operations.h"

namespace amble {

struct SyncCounts {
  int published = 0;
  int read = 0;
};

// Reads what is new and then publishes. What goes wrong with the folder or the key is not thrown
// but left in the circle's `error`.
SyncCounts SyncCircle(CircleSession& session);

// Call after syncing: passes what was read on to the learner, and erases what was forgotten.
void FinishSyncing(Core& core, Millis now);

Json OnCircleSync(Core& core, const Request& request);

}  // namespace amble
