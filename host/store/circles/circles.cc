#include "store/circles/circles.h"

#include "store/circles/records.h"

#define CIRCLE_COLUMNS                                                                            \
  "id, public_id, kind, name, folder, seed, keys, member_name, share_events, since, built_from, " \
  "last_sync, error"
#define MEMBER_COLUMNS \
  "id, circle_id, key, is_self, name, admitted, present, muted, likeness, stamp"

namespace amble {
namespace {

bool NextMember(Rows& rows, Member& m) {
  return rows.Next(m.id, m.circle, m.key, m.is_self, m.name, m.admitted, m.present, m.muted,
                   m.likeness, m.stamp);
}

}  // namespace

std::vector<Circle> ListCircles(Database& db) {
  std::vector<Circle> circles;
  Rows rows = db.Query("SELECT " CIRCLE_COLUMNS " FROM circles ORDER BY id");
  std::string keys;
  for (Circle c; rows.Next(c.id, c.public_id, c.kind, c.name, c.folder, c.seed, keys, c.member_name,
                           c.share_events, c.since, c.built_from, c.last_sync, c.error);
       c = {}) {
    for (std::size_t i = 0; i < keys.size(); i += kKeyBytes) {
      c.keys.push_back(keys.substr(i, kKeyBytes));
    }
    circles.push_back(c);
  }
  return circles;
}

void SaveCircle(Database& db, Circle& circle) {
  const Circle& c = circle;
  std::string keys;
  for (const std::string& key : c.keys) keys += key;
  const CircleId inserted = db.Insert(
      "INSERT INTO circles (" CIRCLE_COLUMNS
      ") VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
      "folder = ?5, keys = ?7, member_name = ?8, share_events = ?9, built_from = ?11, "
      "last_sync = ?12, error = ?13",
      c.id, Blob{c.public_id}, c.kind, c.name, c.folder, Blob{c.seed}, Blob{keys}, c.member_name,
      c.share_events, c.since, c.built_from, c.last_sync, c.error);
  if (circle.id == 0) circle.id = inserted;
}

void RemoveCircle(Database& db, CircleId id) {
  db.Run("DELETE FROM circles WHERE id = ?", id);
  NoteRecordsChanged(db);
}

std::vector<Member> ListMembers(Database& db, CircleId circle) {
  std::vector<Member> members;
  Rows rows = db.Query("SELECT " MEMBER_COLUMNS
                       " FROM members WHERE circle_id = ? ORDER BY is_self DESC, id",
                       circle);
  for (Member member; NextMember(rows, member);) members.push_back(member);
  return members;
}

Member OwnMember(Database& db, CircleId circle) {
  Member member;
  Rows rows =
      db.Query("SELECT " MEMBER_COLUMNS " FROM members WHERE is_self AND circle_id = ?", circle);
  NextMember(rows, member);
  return member;
}

void SaveMember(Database& db, Member& member) {
  const Member& m = member;
  const MemberId inserted =
      db.Insert("INSERT INTO members (" MEMBER_COLUMNS
                ") VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                "name = ?5, admitted = ?6, present = ?7, muted = ?8, stamp = ?10",
                m.id, m.circle, m.key, m.is_self, m.name, m.admitted, m.present, m.muted,
                m.likeness, m.stamp);
  if (member.id == 0) member.id = inserted;
}

std::vector<std::string> NotedFiles(Database& db, MemberId member) {
  return db.List<std::string>("SELECT name FROM circle_files WHERE member_id = ? ORDER BY name",
                              member);
}

std::vector<FileNote> SetAsideFiles(Database& db, CircleId circle) {
  std::vector<FileNote> notes;
  Rows rows = db.Query(
      "SELECT member_id, files.name, files.stamp, problem FROM circle_files AS files "
      "INDEXED BY files_set_aside CROSS JOIN members ON members.id = member_id "
      "WHERE problem IS NOT NULL AND circle_id = ?",
      circle);
  for (FileNote n; rows.Next(n.member, n.name, n.stamp, n.problem);) notes.push_back(n);
  return notes;
}

void NoteFile(Database& db, const FileNote& note) {
  db.Run("REPLACE INTO circle_files VALUES (?, ?, ?, ?)", note.member, note.name, note.stamp,
         note.problem);
}

void NoteFileGone(Database& db, const Member& member, std::string_view name) {
  db.Run("DELETE FROM circle_files WHERE member_id = ? AND name = ?", member.id, name);
  if (!member.is_self) return;
  db.Run("UPDATE circle_records SET digest = NULL, due = 1 WHERE member_id = ? AND file = ?",
         member.id, name);
}

void StartFolderAfresh(Database& db, CircleId circle) {
  db.Run("DELETE FROM circle_files WHERE member_id IN (SELECT id FROM members WHERE circle_id = ?)",
         circle);
  db.Run("UPDATE members SET stamp = '' WHERE circle_id = ?", circle);
  db.Run("UPDATE circle_records SET digest = NULL, due = 1 WHERE member_id = ?",
         OwnMember(db, circle).id);
  NoteRecordsChanged(db);
}

bool WasFollowed(Database& db, CircleId circle, std::string_view secret) {
  return db
      .Query("SELECT 1 FROM circle_moves WHERE circle_id = ? AND secret = ?", circle, Blob{secret})
      .Next();
}

void NoteFollowed(Database& db, CircleId circle, std::string_view secret,
                  const std::optional<OwnMove>& own) {
  db.Run("INSERT INTO circle_moves (circle_id, secret) VALUES (?, ?)", circle, Blob{secret});
  if (!own) return;
  db.Run("UPDATE circle_moves SET file = ?, bytes = ? WHERE circle_id = ? AND secret = ?",
         own->file, Blob{own->bytes}, circle, Blob{secret});
}

std::vector<OwnMove> MissingOwnMoves(Database& db, const Member& self) {
  std::vector<OwnMove> moves;
  Rows rows = db.Query(
      "SELECT file, bytes FROM circle_moves WHERE circle_id = ? AND file IS NOT NULL AND NOT "
      "EXISTS "
      "(SELECT 1 FROM circle_files WHERE member_id = ? AND name = file)",
      self.circle, self.id);
  for (OwnMove move; rows.Next(move.file, move.bytes);) moves.push_back(move);
  return moves;
}

void DropMoves(Database& db, CircleId circle) {
  db.Run("DELETE FROM circle_moves WHERE circle_id = ?", circle);
}

std::vector<std::string> StrayOwnFiles(Database& db, const Member& self) {
  return db.List<std::string>(
      "SELECT name FROM circle_files WHERE member_id = ?1 "
      "EXCEPT SELECT file FROM circle_records WHERE member_id = ?1 "
      "EXCEPT SELECT file FROM circle_moves WHERE circle_id = ?2",
      self.id, self.circle);
}

}  // namespace amble
