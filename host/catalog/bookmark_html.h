#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalog/list.h"

namespace amble {

// Netscape's format, which every browser and most services export, and any other page of links.
List ReadBookmarkHtml(std::string_view text);

// Keeps the entries' order. A category is written as a tag.
std::string WriteBookmarkHtml(std::string_view title, std::span<const ListEntry> entries);

}  // namespace amble
