#include "app/circles/session.h"

#include <chrono>
#include <thread>

namespace amble {

FolderLock LockCircles(const Core& core) {
  const auto folder = core.folder() / "circles.lock";
  MakePrivateFolder(folder);
  return FolderLock(folder);
}

CircleSession::CircleSession(Core& core, Circle circle, Millis now)
    : core(core),
      db(core.db()),
      circle(std::move(circle)),
      now(now),
      identity(this->circle.seed),
      self(OwnMember(db, this->circle.id)),
      carrier(MakeFolderCarrier(this->circle.folder)) {}

void InReadTransaction(Database& db, const std::function<void()>& work) {
  const Transaction transaction(db, Transaction::Mode::kRead);
  work();
}

void InWriteTransaction(Database& db, const std::function<void()>& work) {
  Transaction transaction(db, Transaction::Mode::kWrite);
  work();
  transaction.Commit();
}

void InWriteSteps(Database& db, const std::function<bool()>& step) {
  using Clock = std::chrono::steady_clock;
  for (bool more = true; more;) {
    Clock::time_point start;
    InWriteTransaction(db, [&] {
      start = Clock::now();
      more = step();
    });
    // SQLite has no queue: a waiting writer polls, and gets in only if it finds the lock free.
    if (more) std::this_thread::sleep_for(Clock::now() - start);
  }
}

}  // namespace amble
