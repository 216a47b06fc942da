#pragma once

#include <string_view>

#include "learning/types.h"
#include "store/database.h"
#include "store/searches.h"

namespace amble {

struct Snapshot {
  Lesson lesson = 0;
  Cells cells;
};

// The latest one up to `lesson`, or a blank one at lesson zero.
Snapshot LatestSnapshot(Database& db, std::string_view learner, Lesson lesson = INT64_MAX);

// Older snapshots thin out, so that going back n lessons replays about n of them.
void SaveSnapshot(Database& db, std::string_view learner, const Snapshot& snapshot);

// Replaces the learner's snapshots with a state from elsewhere, which no Undo removes.
void SaveImportedSnapshot(Database& db, std::string_view learner, const Cells& cells);

// Call after changing a search that has ended: it and all later ones are learned again.
void UnlearnFrom(Database& db, Lesson lesson);

// Takes a site out of the snapshots that cannot be made again.
void RemoveFromImportedSnapshots(Database& db, SiteId site);

// `learner` is "amble" or "paper".
Cells ReadCircleCells(Database& db, std::string_view learner);
void WriteCircleCells(Database& db, std::string_view learner, const Cells& cells);

}  // namespace amble
