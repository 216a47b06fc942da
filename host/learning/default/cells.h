#pragma once

#include <span>
#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/memory.h"
#include "learning/types.h"

namespace amble::default_learner {

// Cells may have been edited by hand, so reading skips unknown kinds and tames absurd values.

Cells MemoryToCells(const Memory& memory);
Memory MemoryFromCells(const Cells& cells);

Cells FriendsToCells(std::span<const Evidence> friends);
std::vector<Evidence> FriendsFromCells(const Cells& cells);

}  // namespace amble::default_learner
