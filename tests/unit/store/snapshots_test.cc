#include "store/snapshots.h"

#include <gtest/gtest.h>

#include "store/schema.h"

namespace amble {
namespace {

class SnapshotsTest : public testing::Test {
 protected:
  SnapshotsTest() { Migrate(db); }

  Database db{":memory:"};
};

TEST_F(SnapshotsTest, StayFewYetNearEveryLesson) {
  constexpr Lesson kLast = 3000;
  for (Lesson lesson = 1; lesson <= kLast; ++lesson) SaveSnapshot(db, "amble", {lesson, {}});

  EXPECT_LE(db.Find<int>("SELECT count(*) FROM snapshots"), 16);
  for (Lesson back = 1; back < kLast; ++back) {
    const Lesson replayed = kLast - LatestSnapshot(db, "amble", kLast - back).lesson;
    ASSERT_LE(replayed, 4 * back);
  }
}

TEST_F(SnapshotsTest, AnImportedOneOutlivesUnlearningButNotForgetting) {
  SaveImportedSnapshot(db, "amble", {{.site = 4, .value = 0.5}, {.site = 5, .value = 0.25}});
  UnlearnFrom(db, 1);
  EXPECT_EQ(LatestSnapshot(db, "amble").cells.size(), 2);

  RemoveFromImportedSnapshots(db, 4);
  EXPECT_EQ(LatestSnapshot(db, "amble").cells, Cells({{.site = 5, .value = 0.25}}));
}

TEST_F(SnapshotsTest, ATransactionThatIsNotCommittedLeavesNothing) {
  {
    const Transaction transaction(db, Transaction::Mode::kWrite);
    SaveSnapshot(db, "amble", {1, {}});
  }
  EXPECT_EQ(LatestSnapshot(db, "amble").lesson, 0);
}

}  // namespace
}  // namespace amble
