#pragma once

#include "app/operations.h"

namespace amble {

Json OnFetched(Core& core, const Request& request);

}  // namespace amble
