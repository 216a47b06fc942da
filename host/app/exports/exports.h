#pragma once

#include "app/operations.h"

namespace amble {

Json OnExport(Core& core, const Request& request);
Json OnImportLearned(Core& core, const Request& request);

// Whether a file is one of Amble's own exports, which ImportExport takes in.
bool IsAmbleExport(std::string_view text);

// Returns how many sites or pages it held.
std::size_t ImportExport(Core& core, std::string_view text, Millis now);

}  // namespace amble
