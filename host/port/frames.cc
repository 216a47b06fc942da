#include "port/frames.h"

#include <fmt/core.h>

#include <cstdint>

#include "base/error.h"

namespace amble {

std::optional<std::string> ReadFrame(std::istream& in, std::size_t limit) {
  std::uint32_t length = 0;
  if (!in.read(reinterpret_cast<char*>(&length), sizeof length)) return std::nullopt;
  if (length > limit) {
    throw Error(ErrorCode::kTooLarge,
                fmt::format("A message of {} bytes is over the limit of {}.", length, limit));
  }
  std::string body(length, '\0');
  if (!in.read(body.data(), length)) return std::nullopt;
  return body;
}

void WriteFrame(std::ostream& out, std::string_view body) {
  const auto length = static_cast<std::uint32_t>(body.size());
  out.write(reinterpret_cast<const char*>(&length), sizeof length) << body << std::flush;
}

}  // namespace amble
