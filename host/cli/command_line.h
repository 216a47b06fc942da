#pragma once

namespace amble {

// Returns the exit status: 0, 1 for a refusal or failure, 2 for a mistake in the arguments.
int RunCommandLine(int argc, char** argv);

}  // namespace amble
