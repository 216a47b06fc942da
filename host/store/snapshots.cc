#include "store/snapshots.h"

#include "store/packing.h"
#include "store/revisions.h"

namespace amble {

static_assert(sizeof(Cell) == 24);

Snapshot LatestSnapshot(Database& db, std::string_view learner, Lesson lesson) {
  Snapshot snapshot;
  Rows rows = db.Query(
      "SELECT lesson, cells FROM snapshots WHERE learner = ? AND lesson <= ? "
      "ORDER BY lesson DESC LIMIT 1",
      learner, lesson);
  if (Blob cells; rows.Next(snapshot.lesson, cells)) snapshot.cells = Unpack<Cell>(cells);
  return snapshot;
}

void SaveSnapshot(Database& db, std::string_view learner, const Snapshot& snapshot) {
  // A snapshot lives for twice the greatest power of two that divides its lesson's number. The one
  // before this always stays, so that Undo is exact even where lessons were skipped.
  db.Run(
      "DELETE FROM snapshots WHERE learner = ?1 AND ?2 - lesson > 2 * (lesson & -lesson) "
      "AND lesson < (SELECT max(lesson) FROM snapshots WHERE learner = ?1) AND NOT imported",
      learner, snapshot.lesson);
  db.Run("REPLACE INTO snapshots (learner, lesson, cells) VALUES (?, ?, ?)", learner,
         snapshot.lesson, Pack<Cell>(snapshot.cells));
}

void SaveImportedSnapshot(Database& db, std::string_view learner, const Cells& cells) {
  const Lesson lesson = NextLesson(db);
  db.Run("DELETE FROM snapshots WHERE learner = ?", learner);
  db.Run("INSERT INTO snapshots VALUES (?, ?, 1, ?)", learner, lesson, Pack<Cell>(cells));
  NoteLearningChanged(db);
}

void UnlearnFrom(Database& db, Lesson lesson) {
  db.Run("DELETE FROM snapshots WHERE lesson >= ? AND NOT imported", lesson);
  NoteLearningChanged(db);
}

void RemoveFromImportedSnapshots(Database& db, SiteId site) {
  for (const auto& learner : db.List<std::string>("SELECT learner FROM snapshots WHERE imported")) {
    const Lesson lesson =
        db.Find<Lesson>("SELECT min(lesson) FROM snapshots WHERE learner = ?", learner).value();
    Cells cells = LatestSnapshot(db, learner, lesson).cells;
    if (std::erase_if(cells, [&](const Cell& cell) { return cell.site == site; }) == 0) continue;
    db.Run("UPDATE snapshots SET cells = ? WHERE learner = ? AND imported", Pack<Cell>(cells),
           learner);
    UnlearnFrom(db, lesson);
  }
}

Cells ReadCircleCells(Database& db, std::string_view learner) {
  Rows rows = db.Query("SELECT cells FROM circle_cells WHERE learner = ?", learner);
  Blob cells;
  rows.Next(cells);
  return Unpack<Cell>(cells);
}

void WriteCircleCells(Database& db, std::string_view learner, const Cells& cells) {
  db.Run("REPLACE INTO circle_cells VALUES (?, ?)", learner, Pack<Cell>(cells));
  NoteInputsChanged(db);
}

}  // namespace amble
