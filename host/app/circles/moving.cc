#include "app/circles/moving.h"

#include <algorithm>

#include "circle/envelope.h"
#include "circle/moves.h"
#include "store/circles/link_items.h"
#include "store/circles/records.h"

namespace amble {
namespace {

// More than these at once are no honest accident.
constexpr std::size_t kMostMovesAtOnce = 50;

struct FoundMove {
  SignedMove move;
  std::string under_key;
  OwnMove file;
};

std::optional<FoundMove> ReadMoveFile(CircleSession& session, const Member& author,
                                      const std::string& name) {
  const Circle& circle = session.circle;
  try {
    const std::string bytes = session.carrier->Read(author.key, name);
    const auto opened = OpenRecord(circle.public_id, circle.keys, author.key, bytes);
    const Move* move = opened ? std::get_if<Move>(&opened->record.body) : nullptr;
    // Whoever was left out still has the earlier keys.
    if (!move || (opened->key > 0 && !author.admitted)) return std::nullopt;
    return FoundMove{{author.key, *move}, circle.keys[opened->key], {name, bytes}};
  } catch (const Error&) {
    // It is set aside when the other files are read.
    return std::nullopt;
  }
}

std::vector<FoundMove> FindNewMoves(CircleSession& session, std::span<const ShelfNews> shelves) {
  std::vector<FoundMove> found;
  for (const ShelfNews& shelf : shelves) {
    for (const std::string& name : shelf.unread) {
      if (!IsMoveFile(name) || found.size() > kMostMovesAtOnce) continue;
      auto move = ReadMoveFile(session, shelf.member, name);
      if (!move) continue;
      const auto secret = SecretOf(move->move, session.identity);
      if (secret && WasFollowed(session.db, session.circle.id, *secret)) continue;
      found.push_back(std::move(*move));
    }
  }
  return found;
}

void AdmitOnlyThoseWhoStay(CircleSession& session, const FoundMove& found) {
  auto staying = found.move.move.boxes;
  // A move made at the same time as another admits nobody whom that one left out.
  const bool may_admit = found.under_key == session.circle.keys.front();
  for (Member& member : ListMembers(session.db, session.circle.id)) {
    const bool stays = staying.erase(member.key) > 0;
    if (member.admitted && !stays) {
      EmptyRecordsOf(session.db, member.id);
      AdoptItemsOf(session.db, session.self, member.id);
    }
    member.admitted = stays && (member.admitted || may_admit);
    SaveMember(session.db, member);
  }
  for (const auto& [key, box] : staying) {
    Member unseen{.circle = session.circle.id, .key = key, .admitted = may_admit};
    SaveMember(session.db, unseen);
  }
}

void FollowMove(CircleSession& session, const FoundMove& found) {
  Circle& circle = session.circle;
  const std::string secret = SecretOf(found.move, session.identity).value();
  if (WasFollowed(session.db, circle.id, secret)) return;
  const bool is_own = found.move.author == session.self.key;
  NoteFollowed(session.db, circle.id, secret, is_own ? std::optional(found.file) : std::nullopt);
  AdmitOnlyThoseWhoStay(session, found);

  // Its author may move again before hearing of the moves that this member has followed.
  if (found.under_key != circle.keys.front()) {
    circle.keys.push_back(MovedKey(found.under_key, secret));
  }
  circle.keys.insert(circle.keys.begin(), MovedKey(circle.keys.front(), secret));
  SaveCircle(session.db, circle);
  StartFolderAfresh(session.db, circle.id);
}

}  // namespace

MoveOutcome FollowMoves(CircleSession& session, std::span<const ShelfNews> shelves) {
  const std::vector<FoundMove> found = FindNewMoves(session, shelves);
  if (found.empty()) return MoveOutcome::kStayed;
  std::vector<SignedMove> moves;
  std::ranges::transform(found, std::back_inserter(moves), &FoundMove::move);
  const auto chosen = moves.size() > kMostMovesAtOnce ? std::nullopt : ChooseMoves(moves);
  if (!chosen) return MoveOutcome::kDisputed;
  if (!std::ranges::all_of(*chosen, [&](std::size_t i) {
        return SecretOf(moves[i], session.identity).has_value();
      })) {
    return MoveOutcome::kLeftOut;
  }
  InWriteTransaction(session.db, [&] {
    for (const std::size_t i : *chosen) FollowMove(session, found[i]);
  });
  return MoveOutcome::kMoved;
}

void StartMove(CircleSession& session, std::span<const MemberKey> without) {
  const Circle& circle = session.circle;
  std::vector<MemberKey> staying;
  for (const Member& member : ListMembers(session.db, circle.id)) {
    if (member.Belongs() && std::ranges::count(without, member.key) == 0) {
      staying.push_back(member.key);
    }
  }
  const Record record{session.now, NewMove(session.self.key, staying)};
  const std::string& key = circle.keys.front();
  const FoundMove move{{session.self.key, std::get<Move>(record.body)},
                       key,
                       {NewFileName(KindOf(record)),
                        SealRecord(circle.public_id, key, session.identity, WriteRecord(record))}};
  InWriteTransaction(session.db, [&] { FollowMove(session, move); });
}

}  // namespace amble
