#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"

namespace amble {

using Json = nlohmann::json;

struct JsonLimits {
  std::size_t depth = 16;
  std::size_t values = 200'000;
};

// Throws an Error with `code` for bad syntax, or kTooLarge, before using memory, past a limit.
Json ParseJson(std::string_view text, ErrorCode code, JsonLimits limits = {});

// Compact unless `indent` is given. Bytes that are not UTF-8 become U+FFFD.
std::string ToText(const Json& json, int indent = -1);

template <class T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace amble
