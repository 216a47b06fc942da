#pragma once

#include "app/operations.h"

namespace amble {

Json OnHistory(Core& core, const Request& request);
Json OnOverview(Core& core, const Request& request);

}  // namespace amble
