#include "trust/score.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "generators.h"

namespace amble {
namespace {

double ScoreOfRepeats(EventKind kind, std::size_t count) {
  return Score(EvidenceOf(std::vector<Event>(count, {kind})));
}

TEST(Score, OneRareEventEarnsItsWholeWeight) {
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kSavePage, 1), 0.22);
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kBookmark, 5), 0.18);
}

TEST(Score, ADownloadEarnsHalfAndThenAll) {
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kDownload, 1), 0.05);
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kDownload, 2), 0.10);
}

TEST(Score, AFrequentEventEarnsAQuarterAHalfAndThenAll) {
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kCopy, 1), 0.02);
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kCopy, 2), 0.04);
  EXPECT_DOUBLE_EQ(ScoreOfRepeats(EventKind::kCopy, 3), 0.08);
}

TEST(Score, ReadingIsNotInTable1) { EXPECT_EQ(ScoreOfRepeats(EventKind::kRead, 9), 0); }

TEST(Score, ThreeOfEverythingIsFullTrust) {
  Evidence evidence;
  evidence.counts.fill(3);
  EXPECT_DOUBLE_EQ(Score(evidence), 1);
}

TEST(Engagement, TellsAGlanceFromReadingOrBookmarking) {
  EXPECT_LT(Engagement(EvidenceOf({{EventKind::kRead, 0, 4 * kSecond, 1}, {EventKind::kScroll}})),
            0.1);
  EXPECT_GT(Engagement(EvidenceOf({{EventKind::kRead, 0, 2 * kMinute, 0.95}})), 0.9);
  EXPECT_GT(Engagement(EvidenceOf({{EventKind::kBookmark}})), 0.8);
}

RC_GTEST_PROP(Engagement, StaysBetweenZeroAndOne, ()) {
  const double engagement = Engagement(EvidenceOf(SomeEvents()));
  RC_ASSERT(engagement >= 0 && engagement <= 1);
}

}  // namespace
}  // namespace amble
