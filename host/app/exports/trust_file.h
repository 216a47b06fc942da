#pragma once

#include <string>

#include "app/core.h"

namespace amble {

// Sites' totals and ratings. Their pages are in neither.
std::string TrustAsJson(Core& core, Millis now);
std::string TrustAsCsv(Core& core, Millis now);

// Raises each site's totals to at least the file's. Returns how many sites it held.
std::size_t ImportTrust(Core& core, const Request& file);

}  // namespace amble
