#pragma once

#include <istream>
#include <ostream>

#include "app/core.h"

namespace amble {

// Answers native messages until the input ends. Returns false if it had to stop earlier, because a
// frame was too long to find the one after it.
bool Serve(Core& core, std::istream& in, std::ostream& out);

}  // namespace amble
