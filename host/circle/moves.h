#pragma once

#include <optional>
#include <span>
#include <vector>

#include "circle/record.h"

namespace amble {

// A move to a new key is a fresh secret, sealed to each member who stays. The new key is the old
// one XOR the secret. So members who follow two moves made at once agree in either order, and
// whoever was left out of either cannot work out the result.

Move NewMove(const MemberKey& author, std::span<const MemberKey> staying);

struct SignedMove {
  MemberKey author;
  Move move;
};

// Nothing for a member who is left out.
std::optional<std::string> SecretOf(const SignedMove& move, const Identity& member);

std::string MovedKey(std::string_view key, std::string_view secret);

// Which of these moves to follow, as indexes. A member cannot answer being left out with a move of
// their own. Gives nothing when authors leave each other out, since nobody can tell who is right.
std::optional<std::vector<std::size_t>> ChooseMoves(std::span<const SignedMove> moves);

}  // namespace amble
