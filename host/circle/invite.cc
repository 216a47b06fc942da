#include "circle/invite.h"

#include <algorithm>

#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"
#include "catalog/unicode.h"
#include "circle/keys.h"

namespace amble {
namespace {

constexpr std::string_view kInviteStart = "amble1-";
constexpr std::size_t kCircleIdBytes = 8;
constexpr std::size_t kNameOffset = 1 + kCircleIdBytes + kKeyBytes;
constexpr std::size_t kCheckBytes = 4;

// Catches an invite that was cut short or mistyped, which would otherwise join an empty circle.
std::string CheckOf(std::string_view bytes) {
  const auto hash = static_cast<std::uint64_t>(StableHash(bytes));
  std::string check;
  for (std::size_t i = 0; i < kCheckBytes; ++i) check += static_cast<char>(hash >> 8 * i);
  return check;
}

}  // namespace

Invite NewInvite(CircleKind kind, std::string_view name) {
  return {kind, RandomBytes(kCircleIdBytes), RandomBytes(kKeyBytes),
          CleanText(name, kLongestCircleName)};
}

std::string WriteInvite(const Invite& invite) {
  const std::string bytes = static_cast<char>(invite.kind) + invite.id + invite.key + invite.name;
  return std::string(kInviteStart) + ToHex(bytes + CheckOf(bytes));
}

Invite ReadInvite(std::string_view text) {
  std::string word = LowerAscii(text);
  std::erase_if(word,
                [](char c) { return std::string_view(" \t\r\n>").find(c) != std::string::npos; });
  const std::size_t start = word.find(kInviteStart);
  if (start == std::string::npos) {
    throw Error(ErrorCode::kBadValue, "That is not an invite. One starts with \"amble1-\".");
  }
  const std::string bytes = FromHex(word.substr(start + kInviteStart.size()));
  const std::string body = bytes.substr(0, bytes.size() - std::min(bytes.size(), kCheckBytes));
  if (body.size() < kNameOffset || bytes != body + CheckOf(body) ||
      static_cast<unsigned char>(body[0]) >= kCircleKindNames.all.size()) {
    throw Error(ErrorCode::kBadValue,
                "That invite is cut short or has a typing mistake. Copy all of it again.");
  }
  return {static_cast<CircleKind>(body[0]), body.substr(1, kCircleIdBytes),
          body.substr(1 + kCircleIdBytes, kKeyBytes),
          CleanText(body.substr(kNameOffset), kLongestCircleName)};
}

}  // namespace amble
