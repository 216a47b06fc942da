#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace amble {

// For folders that other people can write to. Neither follows a link, and both throw Errors.

// Refuses, without waiting, whatever is not a plain file of at most `max_bytes`.
std::string ReadStrangersFile(const std::filesystem::path& file, std::size_t max_bytes);

// The file appears whole or not at all.
void WriteWholeFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace amble
