#include "circle/moves.h"

#include <algorithm>
#include <functional>

namespace amble {
namespace {

bool LeavesOut(const SignedMove& move, const SignedMove& other) {
  return move.author != other.author && !move.move.boxes.contains(other.author);
}

}  // namespace

Move NewMove(const MemberKey& author, std::span<const MemberKey> staying) {
  // Naming the author keeps anyone else from reusing the boxes in a move with other members.
  const std::string message = RandomBytes(kKeyBytes) + FromHex(author);
  Move move;
  for (const MemberKey& member : staying) move.boxes[member] = SealFor(member, message);
  return move;
}

std::optional<std::string> SecretOf(const SignedMove& move, const Identity& member) {
  const auto box = move.move.boxes.find(member.member());
  if (box == move.move.boxes.end()) return std::nullopt;
  const std::string message = member.Unseal(box->second).value_or("");
  std::string secret = message.substr(0, kKeyBytes);
  if (secret.size() < kKeyBytes || message != secret + FromHex(move.author)) return std::nullopt;
  return secret;
}

std::string MovedKey(std::string_view key, std::string_view secret) {
  std::string moved(kKeyBytes, '\0');
  std::ranges::transform(key, secret, moved.begin(), std::bit_xor<>());
  return moved;
}

std::optional<std::vector<std::size_t>> ChooseMoves(std::span<const SignedMove> moves) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto overrules = [&](const SignedMove& other) {
      return LeavesOut(other, moves[i]) && !LeavesOut(moves[i], other);
    };
    if (std::ranges::any_of(moves, overrules)) continue;
    const auto disputes = [&](std::size_t other) { return LeavesOut(moves[other], moves[i]); };
    if (std::ranges::any_of(chosen, disputes)) return std::nullopt;
    chosen.push_back(i);
  }
  if (chosen.empty() && !moves.empty()) return std::nullopt;
  return chosen;
}

}  // namespace amble
