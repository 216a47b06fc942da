#pragma once

namespace amble {

// Whether a person is watching standard error, so that a line there may be drawn over.
bool StandardErrorIsTerminal();

}  // namespace amble
