#include "base/json.h"

#include <fmt/core.h>

namespace amble {
namespace {

void CheckJsonLimits(std::string_view text, JsonLimits limits) {
  std::size_t depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_string) {
      i += c == '\\' ? 1 : 0;
      in_string = c != '"';
      continue;
    }
    in_string = c == '"';
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if ((c == '[' || c == '{') && ++depth > limits.depth) {
      throw Error(ErrorCode::kTooLarge,
                  fmt::format("The JSON is nested more than {} levels deep.", limits.depth));
    }
    if ((c == ',' || c == '[' || c == '{') && ++values > limits.values) {
      throw Error(ErrorCode::kTooLarge,
                  fmt::format("The JSON has more than {} values.", limits.values));
    }
  }
}

}  // namespace

Json ParseJson(std::string_view text, ErrorCode code, JsonLimits limits) {
  CheckJsonLimits(text, limits);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw Error(code, fmt::format("This is not valid JSON: it goes wrong at byte {}.", error.byte));
  } catch (const Json::out_of_range&) {
    throw Error(code, "The JSON has a number that is too large.");
  }
}

std::string ToText(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace amble
