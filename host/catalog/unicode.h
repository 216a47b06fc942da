#pragma once

#include <string>
#include <string_view>

#include "catalog/limits.h"

namespace amble {

// What stands for bytes that are not text.
inline constexpr std::string_view kReplacementCharacter = "\uFFFD";

// As UTF-8. A byte order mark overrules `charset`, as it does in a browser.
std::string DecodeText(std::string_view bytes, const std::string& charset);

// Throws an Error if decoding `bytes` to `text` lost any. A table cannot declare its encoding, and
// a guess could garble its names.
void RequireUtf8(std::string_view text, std::string_view bytes);

// One line of valid, composed UTF-8 without control characters, of at most `length` characters.
std::string CleanText(std::string_view text, std::size_t length = kMaxTitleLength);

// Equal for texts that differ only in case, width or the way their accents are stored.
std::string FoldedText(std::string_view text);

std::string Utf8Of(char32_t character);

}  // namespace amble
