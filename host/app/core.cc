#include "app/core.h"

#include <fmt/core.h>

#include "store/open.h"
#include "store/schema.h"
#include "store/snapshots.h"

namespace amble {
namespace {

// The default learner forgets slowly, and older searches than these have faded from it anyway.
constexpr std::int64_t kLessonsRemembered = 2000;

}  // namespace

Core::Core(std::filesystem::path folder, std::uint64_t seed)
    : folder_(std::move(folder)), rng_(seed) {}

Core::~Core() = default;

void Core::Perform(Access access, Millis now, const std::function<void()>& work) {
  try {
    try {
      if (db_ && db_->HasMoved()) Close();
      if (!db_) db_ = OpenStore(folder_, now);
      Attempt(access, work);
    } catch (const DamagedStore&) {
      Close();
      db_ = RecoverStore(folder_, now);
      Attempt(access, work);
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error(
        ErrorCode::kStoreFailed,
        fmt::format("Amble cannot use {}: {}.", error.path1().string(), error.code().message()));
  }
}

void Core::Attempt(Access access, const std::function<void()>& work) {
  // A newer release may have migrated the store since this host opened it.
  RequireReadableVersion(*db_);
  if (access == Access::kOwn) return work();
  Transaction transaction(
      *db_, access == Access::kWrite ? Transaction::Mode::kWrite : Transaction::Mode::kRead);
  work();
  transaction.Commit();
}

void Core::Close() {
  learner_.reset();
  inputs_.reset();
  db_.reset();
}

Inputs& Core::inputs() {
  const Revisions stored = ReadRevisions(*db_);
  if (stored != revisions_) learner_.reset();
  if (stored.inputs != revisions_.inputs) inputs_.reset();
  revisions_ = stored;
  if (!inputs_) inputs_ = std::make_unique<Inputs>(*db_);
  return *inputs_;
}

Learner& Core::learner() {
  Inputs& current = inputs();
  if (!learner_) {
    const Snapshot snapshot = LatestSnapshot(*db_, current.learner_key());
    learner_ = current.MakeLearner(snapshot.cells);
    learned_ = saved_ = snapshot.lesson;
    ReplayLessons();
  }
  return *learner_;
}

void Core::ReplayLessons() {
  // Held here meanwhile, so that an error cannot leave a half-taught learner in force.
  std::unique_ptr<Learner> pupil = std::move(learner_);
  const bool forgets = inputs_->settings().learner == LearnerKind::kAmble;
  ForEachLesson(*db_, learned_, forgets ? kLessonsRemembered : INT64_MAX,
                [&](Lesson lesson, const Search& search) {
                  pupil->Learn(search);
                  learned_ = lesson;
                });
  learner_ = std::move(pupil);
}

void Core::EndSearch(SearchId search) {
  SaveLearning();
  SetLesson(*db_, search, NextLesson(*db_));
  NoteLearningChanged(*db_);
  // If this transaction is undone, so is the new revision, and the learner is read afresh.
  revisions_ = ReadRevisions(*db_);
  ReplayLessons();
  SaveLearning();
}

void Core::Relearn(Lesson from) {
  UnlearnFrom(*db_, from);
  SaveLearning();
}

void Core::SaveLearning() {
  const Learner& current = learner();
  if (saved_ == learned_) return;
  SaveSnapshot(*db_, inputs_->learner_key(), {learned_, current.Save()});
  saved_ = learned_;
}

}  // namespace amble
