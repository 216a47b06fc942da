#pragma once

#include "app/operations.h"

namespace amble {

Json OnSearch(Core& core, const Request& request);

}  // namespace amble
