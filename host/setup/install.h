#pragma once

#include "setup/choice.h"
#include "setup/remark.h"

namespace amble {

// Registers this program with the browsers. One that fails does not stop the others.
Remarks Install(const BrowserChoice& choice);
Remarks Uninstall(const BrowserChoice& choice);

}  // namespace amble
