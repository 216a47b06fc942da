#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalog/list.h"

namespace amble {

List ReadOpml(std::string_view text);

// Each run of entries with the same category becomes a folder.
std::string WriteOpml(std::string_view title, std::span<const ListEntry> entries);

}  // namespace amble
