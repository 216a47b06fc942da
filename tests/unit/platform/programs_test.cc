#include "platform/programs.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <system_error>

namespace amble {
namespace {

constexpr std::chrono::seconds kAmple(60);

std::string ShellOutput(const std::string& script, std::chrono::milliseconds patience = kAmple) {
  return OutputOf("/bin/sh", {"-c", script}, "", patience);
}

TEST(OutputOf, FeedsTheInputAndRunsInTheProgramsFolder) {
  EXPECT_EQ(OutputOf("/usr/bin/env", {"cat"}, "some input", kAmple), "some input");
  EXPECT_EQ(OutputOf("/usr/bin/env", {"pwd"}, "unread", kAmple), "/usr/bin\n");
}

TEST(OutputOf, GivesUpOnAProgramThatHangs) {
  EXPECT_EQ(ShellOutput("exec sleep 100000", std::chrono::milliseconds(20)), "");
}

TEST(OutputOf, StopsAProgramThatNeverStopsWriting) {
  EXPECT_LT(ShellOutput("exec yes").size(), 2'000'000);
}

TEST(OutputOf, ThrowsForAProgramThatCannotStart) {
  EXPECT_THROW(OutputOf("/bin/no such program", {}, "", kAmple), std::system_error);
}

TEST(ShellWord, ReachesACommandUnchanged) {
  EXPECT_EQ(ShellWord("/usr/bin/amble"), "/usr/bin/amble");
  EXPECT_TRUE(rc::check([] {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a '\"\\$*~#\n")));
    RC_ASSERT(ShellOutput("printf '<%s>' " + ShellWord(text)) == "<" + text + ">");
  }));
}

}  // namespace
}  // namespace amble
