#pragma once

#include <span>
#include <vector>

#include "learning/default/evidence.h"
#include "learning/default/memory.h"
#include "learning/types.h"

namespace amble {

// Cells may have been edited by hand, so reading skips unknown kinds and tames absurd values.

Cells MemoryToCells(const Memory& memory);
Memory MemoryFromCells(const Cells& cells);

Cells FriendsToCells(std::span<const Experience> friends);
std::vector<Experience> FriendsFromCells(const Cells& cells);

}  // namespace amble
