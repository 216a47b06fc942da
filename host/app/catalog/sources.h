#pragma once

#include "app/operations.h"

namespace amble {

Json OnSources(Core& core, const Request& request);
Json OnSubscribe(Core& core, const Request& request);
Json OnRemoveSource(Core& core, const Request& request);

}  // namespace amble
