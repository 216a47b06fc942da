#pragma once

#include <string>

#include "setup/choice.h"
#include "setup/remark.h"

// What both `amble install` and `amble doctor` tell the user.

namespace amble {

// Such as "amble install brave", with this program's path unless "amble" already means it.
std::string InstallCommand(const Browser& browser);

// Browsers in a sandbox, and the lack of any other.
void NoteOutOfReach(const BrowserChoice& choice, Remarks& remarks);

// Where this program runs from, and which data folder it would use.
void NoteSurroundings(Remarks& remarks);

}  // namespace amble
