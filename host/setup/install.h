#pragma once

#include "setup/choice.h"
#include "setup/finding.h"

namespace amble {

// Registers this program with the browsers. One that fails does not stop the others.
Findings Install(const BrowserChoice& choice);
Findings Uninstall(const BrowserChoice& choice);

}  // namespace amble
