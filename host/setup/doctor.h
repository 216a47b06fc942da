#pragma once

#include "base/time.h"
#include "setup/choice.h"
#include "setup/finding.h"

namespace amble {

// Follows the chain from each browser's extension, through its host manifest, to a reply from the
// program that the manifest names.
Findings Diagnose(const BrowserChoice& choice, Millis now);

}  // namespace amble
