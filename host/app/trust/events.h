#pragma once

#include "app/operations.h"

namespace amble {

Json OnEvents(Core& core, const Request& request);

}  // namespace amble
