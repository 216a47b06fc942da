#pragma once

#include "app/operations.h"

namespace amble {

Json OnSettings(Core& core, const Request& request);
Json OnConfigure(Core& core, const Request& request);

// Checks and stores changes to the settings, and has the learner follow them.
void Configure(Core& core, const Json& changes, Millis now);

}  // namespace amble
