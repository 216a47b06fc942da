#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace amble {

// The spellings of an enum's values, in their order, for messages and files.
template <class Enum, std::size_t N>
struct Names {
  std::array<std::string_view, N> all;

  constexpr std::string_view operator[](Enum value) const {
    return all[static_cast<std::size_t>(value)];
  }

  constexpr std::optional<Enum> Find(std::string_view name) const {
    const auto found = std::find(all.begin(), all.end(), name);
    if (found == all.end()) return std::nullopt;
    return static_cast<Enum>(found - all.begin());
  }
};

template <class Enum, class... Text>
constexpr auto NamesFor(Text... names) {
  return Names<Enum, sizeof...(names)>{{names...}};
}

}  // namespace amble
