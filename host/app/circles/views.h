#pragma once

#include "app/operations.h"

namespace amble {

Json OnCircles(Core& core, const Request& request);
Json OnCircleShared(Core& core, const Request& request);
Json OnSharePage(Core& core, const Request& request);

}  // namespace amble
