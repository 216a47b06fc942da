#include "app/circles/membership.h"

#include <fmt/core.h>

#include "app/circles/days.h"
#include "app/circles/digest.h"
#include "app/circles/moving.h"
#include "app/circles/publishing.h"
#include "app/circles/sync.h"
#include "base/bytes.h"
#include "base/text.h"
#include "catalog/unicode.h"
#include "store/backups.h"
#include "store/circles/link_items.h"
#include "store/circles/records.h"

namespace amble {
namespace {

std::filesystem::path SyncedFolderOf(const Request& request) {
  const std::string typed(Trimmed(request.Text("folder")));
  std::filesystem::path folder =
      typed.starts_with("~/") ? HomeFolder() / typed.substr(2) : std::filesystem::path(typed);
  if (!folder.is_absolute() || typed.find('\0') != std::string::npos) {
    throw Error(ErrorCode::kBadValue, "Give the folder's whole path, such as ~/Sync/friends.");
  }
  return folder;
}

Circle NewCircle(Database& db, const Invite& invite, Millis now) {
  if (invite.kind == CircleKind::kComputers &&
      std::ranges::count(ListCircles(db), invite.kind, &Circle::kind) > 0) {
    throw Error(
        ErrorCode::kBadValue,
        "This computer is already linked. Use its invite on the other one, or leave first.");
  }
  return {.public_id = invite.id,
          .kind = invite.kind,
          .name = invite.name,
          .seed = RandomBytes(kKeyBytes),
          .keys = {invite.key},
          .since = StartOfUtcDay(now) - kSharedOnJoining};
}

// Nobody counts as a member again until they are seen to have the new key.
void TakeKeyOfInvite(Database& db, Circle& circle, const Invite& invite) {
  circle.keys = {invite.key};
  DropMoves(db, circle.id);
  for (Member& member : ListMembers(db, circle.id)) {
    member.admitted = member.is_self;
    SaveMember(db, member);
  }
}

// Joining again keeps the member's identity, and takes a new folder, name or key.
Circle Enter(Database& db, const Invite& invite, const Request& request) {
  const auto known = FindCircle(db, invite);
  Circle circle = known ? *known : NewCircle(db, invite, request.now());
  const bool is_link = circle.kind == CircleKind::kComputers;
  circle.member_name =
      CleanText(request.TextOr("member_name", circle.member_name), kLongestCircleName);
  circle.share_events = is_link && request.FlagOr("share_events", circle.share_events);
  circle.folder = PrepareFolder(SyncedFolderOf(request), circle.public_id).string();
  if (std::ranges::count(circle.keys, invite.key) == 0) TakeKeyOfInvite(db, circle, invite);
  SaveCircle(db, circle);
  if (known) {
    StartFolderAfresh(db, circle.id);
  } else {
    Member self{.circle = circle.id,
                .key = Identity(circle.seed).member(),
                .is_self = true,
                .admitted = true};
    SaveMember(db, self);
    if (is_link) OfferEverything(db);
  }
  if (circle.share_events) OfferEvents(db);
  return circle;
}

Circle EnterAndSync(Core& core, const Invite& invite, const Request& request) {
  const FolderLock lock = LockCircles(core);
  Circle circle;
  InWriteTransaction(core.db(), [&] { circle = Enter(core.db(), invite, request); });
  CircleSession session(core, circle, request.now());
  SyncCircle(session);
  FinishSyncing(core, request.now());
  return session.circle;
}

Member RequireOtherMember(Database& db, CircleId circle, std::string_view key) {
  for (const Member& member : ListMembers(db, circle)) {
    if (member.key == key && !member.is_self) return member;
  }
  throw Error(ErrorCode::kNotFound,
              fmt::format("The circle has no other member \"{}\".", CutText(key, 2 * kKeyBytes)));
}

}  // namespace

Circle RequireCircle(Database& db, const Request& request) {
  const CircleId id = request.Integer("circle");
  for (const Circle& circle : ListCircles(db)) {
    if (circle.id == id) return circle;
  }
  throw Error(ErrorCode::kNotFound, "You are not in that circle.");
}

std::optional<Circle> FindCircle(Database& db, const Invite& invite) {
  for (const Circle& circle : ListCircles(db)) {
    if (circle.public_id == invite.id) return circle;
  }
  return std::nullopt;
}

Json OnCircleCreate(Core& core, const Request& request) {
  const Invite invite = NewInvite(
      request.Has("kind") ? request.Choice("kind", kCircleKindNames) : CircleKind::kFriends,
      request.Text("name"));
  if (invite.name.empty()) throw Error(ErrorCode::kBadValue, "A circle needs a name.");
  const Circle circle = EnterAndSync(core, invite, request);
  return {{"circle", circle.id}, {"invite", WriteInvite(invite)}, {"error", OrNull(circle.error)}};
}

Json OnCircleJoin(Core& core, const Request& request) {
  const Circle circle = EnterAndSync(core, ReadInvite(request.Text("invite")), request);
  return {{"circle", circle.id}, {"error", OrNull(circle.error)}};
}

Json OnCircleMute(Core& core, const Request& request) {
  const FolderLock lock = LockCircles(core);
  Database& db = core.db();
  InWriteTransaction(db, [&] {
    const Circle circle = RequireCircle(db, request);
    if (circle.kind == CircleKind::kComputers) {
      throw Error(ErrorCode::kBadValue, "A linked computer cannot be muted, only removed.");
    }
    Member member = RequireOtherMember(db, circle.id, request.Text("member"));
    member.muted = request.Flag("on");
    SaveMember(db, member);
    NoteRecordsChanged(db);
  });
  DigestCircles(core, request.now());
  return Done();
}

Json OnCircleRekey(Core& core, const Request& request) {
  const FolderLock lock = LockCircles(core);
  CircleSession session(core, RequireCircle(core.db(), request), request.now());
  const std::vector<MemberKey> without = request.Texts("without", kMostMembers);
  // Anyone whom this member has not heard of would be left out too.
  SyncCircle(session);
  if (session.circle.error) throw Error(ErrorCode::kBadFile, *session.circle.error);
  for (const MemberKey& key : without) RequireOtherMember(core.db(), session.circle.id, key);
  StartMove(session, without);
  SyncCircle(session);
  FinishSyncing(core, request.now());
  return {{"invite", WriteInvite(session.circle.ToInvite())}};
}

Json OnCircleLeave(Core& core, const Request& request) {
  const FolderLock lock = LockCircles(core);
  CircleSession session(core, RequireCircle(core.db(), request), request.now());
  // A folder that is lost for good must not keep the user in the circle.
  Json problem;
  try {
    session.carrier->Shelves();
    WithdrawRecords(session);
  } catch (const Error& error) {
    problem = error.what();
  }
  InWriteTransaction(core.db(), [&] {
    RemoveCircle(core.db(), session.circle.id);
    if (session.circle.kind == CircleKind::kComputers) ClearLedger(core.db());
  });
  DigestCircles(core, request.now());
  // Recovering from an earlier backup would join the circle again.
  RotateBackups(core.db(), core.folder(), request.now());
  return {{"error", problem}};
}

}  // namespace amble
