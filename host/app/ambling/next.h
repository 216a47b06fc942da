#pragma once

#include "app/operations.h"

namespace amble {

Json OnNext(Core& core, const Request& request);
Json OnPeek(Core& core, const Request& request);
Json OnShow(Core& core, const Request& request);
Json OnPageLoaded(Core& core, const Request& request);
Json OnPageFailed(Core& core, const Request& request);

}  // namespace amble
