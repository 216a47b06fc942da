#include "app/circles/sync.h"

#include "app/circles/digest.h"
#include "app/circles/moving.h"
#include "app/circles/publishing.h"
#include "app/circles/reading.h"
#include "store/circles/link_items.h"
#include "store/forgetting.h"

namespace amble {
namespace {

// Moves come first, so that nothing new is written under a key that someone left out still has.
std::vector<ShelfNews> SurveyUnderLatestKey(CircleSession& session) {
  while (true) {
    std::vector<ShelfNews> shelves = SurveyShelves(session);
    const MoveOutcome outcome = FollowMoves(session, shelves);
    if (outcome == MoveOutcome::kStayed) return shelves;
    if (outcome == MoveOutcome::kMoved) continue;
    WithdrawRecords(session);
    throw Error(ErrorCode::kStale,
                outcome == MoveOutcome::kLeftOut
                    ? "This circle has moved to a new key without you. Ask a member for a new "
                      "invite, or leave."
                    : "Members have moved this circle to new keys without each other. Join again "
                      "with a new invite from the one you trust.");
  }
}

bool IsFaultOfStore(const Error& error) {
  using enum ErrorCode;
  return error.code() == kStoreFailed || error.code() == kStoreBusy || error.code() == kInternal;
}

}  // namespace

SyncCounts SyncCircle(CircleSession& session) {
  Circle& circle = session.circle;
  SyncCounts counts;
  try {
    if (circle.kind == CircleKind::kComputers) {
      InWriteSteps(session.db, [&] { return EnterChanges(session.db, session.self, session.now); });
    }
    counts.read = ReadShelves(session, SurveyUnderLatestKey(session));
    counts.published = PublishRecords(session);
    circle.last_sync = session.now;
    circle.error.reset();
  } catch (const Error& error) {
    if (IsFaultOfStore(error)) throw;
    circle.error = error.what();
  }
  SaveCircle(session.db, circle);
  return counts;
}

void FinishSyncing(Core& core, Millis now) {
  DigestCircles(core, now);
  ScrubIfDue(core.db(), core.folder(), now);
}

Json OnCircleSync(Core& core, const Request& request) {
  SyncCounts total;
  std::size_t set_aside = 0;
  Json errors = Json::array();
  if (!ListCircles(core.db()).empty()) {
    const FolderLock lock = LockCircles(core);
    for (const Circle& circle : ListCircles(core.db())) {
      CircleSession session(core, circle, request.now());
      const SyncCounts counts = SyncCircle(session);
      total.published += counts.published;
      total.read += counts.read;
      set_aside += SetAsideFiles(core.db(), circle.id).size();
      if (session.circle.error) errors.push_back(circle.name + ": " + *session.circle.error);
    }
    FinishSyncing(core, request.now());
  }
  return {{"published", total.published},
          {"read", total.read},
          {"set_aside", set_aside},
          {"errors", errors}};
}

}  // namespace amble
