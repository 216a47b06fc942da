#pragma once

#include "store/database.h"

namespace amble {

// Tells a host whether what it holds in memory is still what the store has.
struct Revisions {
  std::int64_t inputs = 0;    // The catalog, the settings and what circles add.
  std::int64_t learning = 0;  // The searches that ended.

  bool operator==(const Revisions&) const = default;
};

Revisions ReadRevisions(Database& db);

// Call after any change to which sites are in the catalog, or to their categories.
void NoteInputsChanged(Database& db);
void NoteLearningChanged(Database& db);

}  // namespace amble
