#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amble {

std::string_view Trimmed(std::string_view text);

// Changes only the letters A to Z.
std::string LowerAscii(std::string_view text);

// The pieces between any of the separators, trimmed, without the empty ones.
std::vector<std::string_view> SplitText(std::string_view text, std::string_view separators);

bool StartsWithAnyCase(std::string_view text, std::string_view lower_case_prefix);

// Whether `words`, which are separated by "|", include this one.
bool IsOneOf(std::string_view word, std::string_view words);

}  // namespace amble
