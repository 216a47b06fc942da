#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/bytes.h"
#include "base/json.h"

namespace amble {
namespace {

RC_GTEST_PROP(Base64, RoundTrips, (const std::string& bytes)) {
  RC_ASSERT(FromBase64(ToBase64(bytes)) == bytes);
}

TEST(Base64, RefusesOtherText) { EXPECT_THROW(FromBase64("not base64!"), Error); }

// Event ids are stored under it, so another value would count resent events twice.
TEST(StableHash, NeverChanges) { EXPECT_EQ(StableHash("amble"), 137148192085289692); }

TEST(CutText, SplitsNoCharacter) {
  EXPECT_EQ(CutText("a€b", 3), "a");
  EXPECT_EQ(CutText("a€b", 4), "a€");
  EXPECT_EQ(CutText("a€b", 9), "a€b");
}

TEST(ParseJson, CountsOnlyBracketsOutsideStrings) {
  const JsonLimits limits{.depth = 2, .values = 5};
  EXPECT_EQ(ParseJson(R"([["[[[,,,,\"[["]])", ErrorCode::kBadFile, limits).size(), 1);
  EXPECT_THROW(ParseJson("[[[]]]", ErrorCode::kBadFile, limits), Error);
  EXPECT_THROW(ParseJson("[1,2,3,4,5,6]", ErrorCode::kBadFile, limits), Error);
}

}  // namespace
}  // namespace amble
