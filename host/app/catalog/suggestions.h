#pragma once

#include "app/operations.h"
#include "store/catalog/fetches.h"

namespace amble {

Json OnSuggestions(Core& core, const Request& request);

// The fetches, stored or new, that look for the feeds of highly trusted public sites.
std::vector<Fetch> SuggestionFetches(Core& core, Millis now);

}  // namespace amble
