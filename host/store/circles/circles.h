#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "circle/carrier.h"
#include "circle/invite.h"
#include "store/database.h"

namespace amble {

using CircleId = std::int64_t;
using MemberId = std::int64_t;

// schema/store/004_circles.sql explains the fields of both.
struct Circle {
  CircleId id = 0;
  std::string public_id;
  CircleKind kind = CircleKind::kFriends;
  std::string name;
  std::string folder;
  std::string seed;
  std::vector<std::string> keys;
  std::string member_name;
  bool share_events = false;
  Millis since = 0;
  std::optional<std::int64_t> built_from;
  std::optional<Millis> last_sync;
  std::optional<std::string> error;

  Invite ToInvite() const { return {kind, public_id, keys.front(), name}; }
};

struct Member {
  MemberId id = 0;
  CircleId circle = 0;
  MemberKey key;
  bool is_self = false;
  std::string name;
  bool admitted = false;
  bool present = false;
  bool muted = false;
  std::optional<double> likeness;
  Stamp stamp;

  bool Belongs() const { return is_self || (admitted && present); }
};

std::vector<Circle> ListCircles(Database& db);

// The user first, then in the order in which they were first seen.
std::vector<Member> ListMembers(Database& db, CircleId circle);
Member OwnMember(Database& db, CircleId circle);

// Each adds a row and sets the id, if that is zero.
void SaveCircle(Database& db, Circle& circle);
void SaveMember(Database& db, Member& member);

void RemoveCircle(Database& db, CircleId id);

struct FileNote {
  MemberId member = 0;
  std::string name;
  Stamp stamp;
  std::optional<std::string> problem;
};

// Sorted.
std::vector<std::string> NotedFiles(Database& db, MemberId member);
std::vector<FileNote> SetAsideFiles(Database& db, CircleId circle);
void NoteFile(Database& db, const FileNote& note);

// If it held one of the user's own records, that becomes due.
void NoteFileGone(Database& db, const Member& member, std::string_view name);

// After a change of key or folder: every file is read again, and the user's own are written again.
void StartFolderAfresh(Database& db, CircleId circle);

struct OwnMove {
  std::string file;
  std::string bytes;
};

bool WasFollowed(Database& db, CircleId circle, std::string_view secret);
void NoteFollowed(Database& db, CircleId circle, std::string_view secret,
                  const std::optional<OwnMove>& own);
std::vector<OwnMove> MissingOwnMoves(Database& db, const Member& self);
void DropMoves(Database& db, CircleId circle);

// The files on the user's shelf that hold none of their records or moves.
std::vector<std::string> StrayOwnFiles(Database& db, const Member& self);

}  // namespace amble
