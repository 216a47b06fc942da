#pragma once

#include "app/operations.h"

namespace amble {

Json OnForget(Core& core, const Request& request);

}  // namespace amble
