#include "platform/terminal.h"

#include <unistd.h>

namespace amble {

bool StandardErrorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace amble
