#include "store/revisions.h"

namespace amble {

Revisions ReadRevisions(Database& db) {
  Revisions revisions;
  db.Query("SELECT inputs, learning FROM revisions").Next(revisions.inputs, revisions.learning);
  return revisions;
}

void NoteInputsChanged(Database& db) { db.Run("UPDATE revisions SET inputs = random()"); }
void NoteLearningChanged(Database& db) { db.Run("UPDATE revisions SET learning = random()"); }

}  // namespace amble
