#include "base/version.h"

namespace amble {

std::string_view Version() { return AMBLE_VERSION; }

}  // namespace amble
