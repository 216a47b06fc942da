#pragma once

#include <vector>

#include "app/circles/survey.h"

namespace amble {

// Takes in the unread files, and sets aside with a reason those that cannot be used. Returns how
// many records of other members were new.
int ReadShelves(CircleSession& session, std::vector<ShelfNews> shelves);

}  // namespace amble
