#pragma once

#include <filesystem>
#include <string_view>

namespace amble {

// Appends a line to amble.log in `folder`, if it can. The line must name no site or address.
void LogWarning(const std::filesystem::path& folder, std::string_view line);

}  // namespace amble
