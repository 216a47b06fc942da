#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace amble {

// Throws an Error if the text is not standard, padded base64.
std::string FromBase64(std::string_view text);
std::string ToBase64(std::string_view bytes);

// The same on every machine and in every release, so it may be stored.
std::int64_t StableHash(std::string_view bytes);

// Throws an Error that names the file if it cannot be read or is larger than `max_bytes`.
std::string ReadFile(const std::filesystem::path& path, std::size_t max_bytes);

// The longest start of UTF-8 `text` that fits `max_bytes` and splits no character.
std::string_view CutText(std::string_view text, std::size_t max_bytes);

}  // namespace amble
