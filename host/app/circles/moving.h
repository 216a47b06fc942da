#pragma once

#include <span>

#include "app/circles/survey.h"

namespace amble {

enum class MoveOutcome {
  kStayed,
  kMoved,    // Every shelf must be surveyed again.
  kLeftOut,  // In this case and the next, nothing more may be published under the key.
  kDisputed,
};

// Follows the moves to a new key that are among the unread files.
MoveOutcome FollowMoves(CircleSession& session, std::span<const ShelfNews> shelves);

// Moves the circle to a new key. The next sync publishes the move.
void StartMove(CircleSession& session, std::span<const MemberKey> without);

}  // namespace amble
