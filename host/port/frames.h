#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace amble {

// Room for a 32 MiB file in base64.
inline constexpr std::size_t kLargestRequest = std::size_t{48} << 20;

// Browsers close the port on anything larger.
inline constexpr std::size_t kLargestReply = std::size_t{1} << 20;

// Native messaging's framing: a 32-bit length in this machine's byte order, then that many bytes.
// Gives nothing at the end of the input, even inside a frame. Throws an Error, without reading on,
// for a length over the limit.
std::optional<std::string> ReadFrame(std::istream& in, std::size_t limit = kLargestRequest);
void WriteFrame(std::ostream& out, std::string_view body);

}  // namespace amble
