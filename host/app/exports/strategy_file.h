#pragma once

#include <string>

#include "app/core.h"

namespace amble {

// The JSON also holds the learner's settings and state, with names in place of this store's ids.
std::string StrategyAsJson(Core& core, Millis now);
std::string StrategyAsCsv(Core& core, Millis now);

// Adds the file's sites, and goes on learning from its state. Returns how many sites it held.
std::size_t ImportStrategy(Core& core, const Request& file);

}  // namespace amble
