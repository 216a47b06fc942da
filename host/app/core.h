#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "app/inputs.h"
#include "store/revisions.h"
#include "store/searches.h"

namespace amble {

enum class Access {
  kRead,   // In one read transaction.
  kWrite,  // In one write transaction, undone by any error.
  kOwn,    // Slow work, which opens its own transactions to hold the lock only briefly.
};

// One process's hold on the store, and what it keeps of it in memory. Other hosts write to the same
// store, so the accessors check the revisions: a reference lasts only until the next such change.
class Core {
 public:
  Core(std::filesystem::path folder, std::uint64_t seed);
  ~Core();

  // Runs `work` with the store open. If the store proves damaged, recovers it and runs `work`
  // again.
  void Perform(Access access, Millis now, const std::function<void()>& work);

  const std::filesystem::path& folder() const { return folder_; }
  Database& db() { return *db_; }
  Rng& rng() { return rng_; }

  Inputs& inputs();
  const Settings& settings() { return inputs().settings(); }

  // The learner in force, having learned every search that has ended.
  Learner& learner();

  // Ends a search and learns from it.
  void EndSearch(SearchId search);

  // Call after changing a search that has ended: learns it and all later ones again.
  void Relearn(Lesson from);

  // Stores the learner if it is ahead of its snapshots, so that the next start need not replay.
  void SaveLearning();

 private:
  void Attempt(Access access, const std::function<void()>& work);
  void Close();
  void ReplayLessons();

  std::filesystem::path folder_;
  Rng rng_;
  std::unique_ptr<Database> db_;
  Revisions revisions_;
  std::unique_ptr<Inputs> inputs_;
  std::unique_ptr<Learner> learner_;
  Lesson learned_ = 0;
  Lesson saved_ = 0;
};

}  // namespace amble
