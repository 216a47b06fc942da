#include "port/frames.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <sstream>

#include "base/error.h"

namespace amble {
namespace {

RC_GTEST_PROP(Frames, AStreamCutAnywhereGivesJustItsWholeFrames,
              (const std::vector<std::string>& bodies)) {
  std::ostringstream out;
  std::vector<std::size_t> ends;
  for (const std::string& body : bodies) {
    WriteFrame(out, body);
    ends.push_back(out.str().size());
  }
  const auto cut = *rc::gen::inRange<std::size_t>(0, out.str().size() + 1);
  std::istringstream in(out.str().substr(0, cut));
  std::vector<std::string> read;
  while (const auto body = ReadFrame(in)) read.push_back(*body);

  const auto whole = std::ranges::upper_bound(ends, cut) - ends.begin();
  RC_ASSERT(read == std::vector(bodies.begin(), bodies.begin() + whole));
}

TEST(Frames, ALengthOverTheLimitIsRefusedBeforeItsBody) {
  std::istringstream in("\xF0\xFF\xFF\xFF");
  EXPECT_THROW(ReadFrame(in), Error);
}

}  // namespace
}  // namespace amble
