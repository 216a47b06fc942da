#pragma once

#include <string_view>

namespace amble {

// Raised when an extension that knows only the previous number would no longer work.
inline constexpr int kProtocol = 1;

std::string_view Version();

}  // namespace amble
