#pragma once

#include "base/time.h"
#include "setup/choice.h"
#include "setup/remark.h"

namespace amble {

// Follows the chain from each browser's extension, through its host manifest, to a reply from the
// program that the manifest names.
Remarks Diagnose(const BrowserChoice& choice, Millis now);

}  // namespace amble
