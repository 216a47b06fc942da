#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/names.h"

namespace amble {

enum class CircleKind : std::uint8_t { kFriends, kComputers };
inline constexpr auto kCircleKindNames = NamesFor<CircleKind>("friends", "computers");

// Of a circle or a member, in characters.
inline constexpr std::size_t kLongestCircleName = 60;

// All that it takes to join, so it is as secret as the circle's records.
struct Invite {
  CircleKind kind = CircleKind::kFriends;
  std::string id;  // Outlasts every change of key.
  std::string key;
  std::string name;

  bool operator==(const Invite&) const = default;
};

Invite NewInvite(CircleKind kind, std::string_view name);

// One word, which chat programs and shells leave alone.
std::string WriteInvite(const Invite& invite);

// Forgives the line breaks and quotes of a pasted invite. Throws an Error that names the fault.
Invite ReadInvite(std::string_view text);

}  // namespace amble
