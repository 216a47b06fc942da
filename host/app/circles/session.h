#pragma once

#include <functional>
#include <memory>

#include "app/core.h"
#include "circle/carrier.h"
#include "platform/folders.h"
#include "store/circles/circles.h"

namespace amble {

// One process at a time works on circles. It holds this lock throughout, and the store's only
// briefly, so that Next never waits for a folder.
FolderLock LockCircles(const Core& core);

// One circle, open for reading and publishing. Needs the lock above.
struct CircleSession {
  CircleSession(Core& core, Circle circle, Millis now);

  Core& core;
  Database& db;
  Circle circle;
  Millis now;
  Identity identity;
  Member self;
  std::unique_ptr<Carrier> carrier;
};

void InReadTransaction(Database& db, const std::function<void()>& work);
void InWriteTransaction(Database& db, const std::function<void()>& work);

// Repeats `step` while it returns true, each time in its own transaction, with room for others.
void InWriteSteps(Database& db, const std::function<bool()>& step);

}  // namespace amble
