#pragma once

#include <string_view>

#include "app/core.h"

namespace amble {

// Carries out one message of schema/messages/ and returns its result, or throws an Error. The port
// and the command line both come through here.
Json RunOperation(Core& core, std::string_view type, const Request& request);

// The result of an operation that has nothing to tell.
inline Json Done() { return Json::object(); }

}  // namespace amble
