#pragma once

#include "app/operations.h"

namespace amble {

Json OnDueFetches(Core& core, const Request& request);

}  // namespace amble
