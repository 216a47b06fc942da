#pragma once

#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/memory.h"
#include "learning/types.h"

namespace amble::default_learner {

// Cells may have been edited by hand, so reading skips unknown kinds and tames absurd values.

Cells MemoryToCells(const Memory& memory);
Memory MemoryFromCells(const Cells& cells);

// What a digest keeps of friends.
struct FriendsMemory {
  std::vector<Evidence> friends;
  double steady_leaning = 0;  // Their mean.
};

Cells FriendsToCells(const FriendsMemory& memory);
FriendsMemory FriendsFromCells(const Cells& cells);

}  // namespace amble::default_learner
