#pragma once

#include <vector>

#include "app/circles/session.h"

namespace amble {

// What has changed on one member's shelf.
struct ShelfNews {
  Member member;  // As stored. The id is zero for someone new.
  Stamp stamp;
  bool present = false;
  std::vector<std::string> unread;  // New files, and those set aside that have changed.
  std::vector<std::string> gone;
  std::optional<std::string> problem;  // Why it could not be listed.
};

// Lists only the shelves whose stamps have changed, so its work does not grow with the history.
std::vector<ShelfNews> SurveyShelves(CircleSession& session);

// Moves stay behind when their author leaves, for the members who have yet to follow them.
bool IsMoveFile(std::string_view name);

}  // namespace amble
