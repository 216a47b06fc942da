#pragma once

#include "catalog/list.h"

namespace amble {

// A table with a column of addresses. Gives nothing if no row near the top names one.
std::optional<List> ReadCsvList(std::string_view text);

// An address on each line, perhaps with a title or as a Markdown link.
List ReadUrlList(std::string_view text);

}  // namespace amble
