#include "circle/record.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <array>
#include <filesystem>

#include "base/bytes.h"
#include "base/error.h"
#include "circle/envelope.h"
#include "circle/invite.h"

namespace amble {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Record SampleDay() {
  return {7, Day{3 * kDay,
                 {{{"a.test", Verdict::kLess}, {"b.test", Verdict::kApproved, 0.5, 3, 0.01}}},
                 {{"b.test", 0.18}},
                 {{"b.test", "https://b.test/x", "Über"}}}};
}

std::string SampleDayWith(std::string_view before, std::string_view after) {
  std::string text = WriteRecord(SampleDay());
  return text.replace(text.find(before), before.size(), after);
}

TEST(Record, EveryKindReadsAsItWasWritten) {
  const LinkedView view{.site = "a.test", .at = 5, .url = "https://a.test/", .host = "a.test"};
  const Part part{
      2,
      {{ItemKind::kSite,
        StableHash("a.test"),
        {-9, 1},
        false,
        LinkedSite{"a.test", "https://a.test/"}},
       {ItemKind::kSearch, INT64_MIN, {9, 1}, false, LinkedSearch{5, true, false, {view}}},
       {ItemKind::kEvent,
        -1,
        {9, 1},
        false,
        LinkedEvent{"https://a.test/", "A", EventKind::kRead, 5, 6, 0.5}},
       {ItemKind::kSearch, 4, {kLastRevision, 1}, true}}};
  for (const Record& record : {SampleDay(), Record{1, Card{"Ada"}}, Record{1, part},
                               Record{1, Move{{{std::string(64, 'a'), "box"}}}}}) {
    EXPECT_EQ(ReadRecord(WriteRecord(record)), record) << KindOf(record);
  }
}

TEST(Record, TheFuzzersSeedsAreSound) {
  int seeds = 0;
  for (const auto& seed :
       std::filesystem::directory_iterator(AMBLE_SOURCE_DIR "/tests/fuzz/seeds/record")) {
    EXPECT_EQ(KindOf(ReadRecord(ReadFile(seed, kLargestRecordFile))), seed.path().stem().string());
    ++seeds;
  }
  EXPECT_EQ(seeds, 4);
}

TEST(Record, AnAbsurdOneIsRefusedWithItsReason) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"0.01", "1.5", "chance"},
      {"0.18", "-1", "score"},
      {"0.5", "1e999", "too large"},
      {R"("clicks":3)", R"("clicks":0)", "clicks"},
      {"259200000", "259200001", "UTC date"},
      {R"("a.test")", R"("a\n")", "site's name"},
      {R"("less")", R"("approved","clicks":1,"chance":1)", "one approval"},
      {"https://b.test/x", "javascript:alert(1)", "javascript"},
      {R"("kind":"day")", R"("kind":"week")", "kind"},
      {R"("revision":7)", R"("revision":[[[[[[[[[[7]]]]]]]]]])", "nested"},
  };
  for (const auto& [before, after, reason] : cases) {
    const std::string text = SampleDayWith(before, after);
    EXPECT_THAT([&] { ReadRecord(text); }, ThrowsMessage<Error>(HasSubstr(std::string(reason))));
  }
}

TEST(Record, ADayHasALimitOnItsViews) {
  Record record{1, Day{.searches = {SharedSearch(kMostViewsADay, {"a.test"})}}};
  EXPECT_EQ(ReadRecord(WriteRecord(record)), record);
  std::get<Day>(record.body).searches.push_back({{"a.test"}});
  EXPECT_THROW(ReadRecord(WriteRecord(record)), Error);
}

TEST(Record, PagesAtPrivateAddressesAreDropped) {
  for (const char* url :
       {"http://192.168.0.1/", "http://localhost:8080/", "http://[::1]/", "http://0x7f.1/"}) {
    EXPECT_TRUE(
        std::get<Day>(ReadRecord(SampleDayWith("https://b.test/x", url)).body).pages.empty())
        << url;
  }
}

class Envelope : public testing::Test {
 protected:
  const std::array<std::string, 2> keys{RandomBytes(kKeyBytes), RandomBytes(kKeyBytes)};
  const Identity ada{RandomBytes(kKeyBytes)};
  const std::string file = SealRecord("circle", keys[1], ada, WriteRecord(SampleDay()));
};

TEST_F(Envelope, OpensOnlyUnderItsKey) {
  const auto opened = OpenRecord("circle", keys, ada.member(), file).value();
  EXPECT_EQ(opened.record, SampleDay());
  EXPECT_EQ(opened.key, 1);
  EXPECT_FALSE(OpenRecord("circle", {keys.data(), 1}, ada.member(), file));
  EXPECT_THAT(file, testing::Not(HasSubstr("b.test")));
}

TEST_F(Envelope, NoByteCanChangeOrBeMissing) {
  for (std::size_t i = 0; i < file.size(); ++i) {
    std::string altered = file;
    altered[i] ^= 1;
    EXPECT_THROW(OpenRecord("circle", keys, ada.member(), altered), Error) << i;
    EXPECT_THROW(OpenRecord("circle", keys, ada.member(), file.substr(0, i)), Error) << i;
  }
}

TEST_F(Envelope, CannotBeMovedToAnotherCircleOrAuthor) {
  EXPECT_THROW(OpenRecord("other", keys, ada.member(), file), Error);
  const Identity eve(RandomBytes(kKeyBytes));
  const std::string sealed = file.substr(0, file.size() - kSignatureBytes);
  EXPECT_FALSE(OpenRecord("circle", keys, eve.member(), sealed + eve.Sign("circle" + sealed)));
}

TEST_F(Envelope, ALaterVersionAsksForAnUpdate) {
  const std::string sealed = "AMBLE\2later";
  EXPECT_THAT(
      [&] { OpenRecord("circle", keys, ada.member(), sealed + ada.Sign("circle" + sealed)); },
      ThrowsMessage<Error>(HasSubstr("newer Amble")));
}

TEST(Invite, SurvivesPastingButNoMistake) {
  EXPECT_TRUE(rc::check([](const std::string& name, bool is_link) {
    const Invite invite = NewInvite(is_link ? CircleKind::kComputers : CircleKind::kFriends, name);
    std::string text = WriteInvite(invite);
    const auto place = *rc::gen::inRange<std::size_t>(0, text.size());
    RC_ASSERT(
        ReadInvite("Join: “" + text.substr(0, place) + "\r\n> " + text.substr(place) + "”").key ==
        invite.key);
    RC_ASSERT_THROWS_AS(ReadInvite(text.substr(0, place)), Error);
    text[place] = text[place] == '0' ? '1' : '0';
    RC_ASSERT_THROWS_AS(ReadInvite(text), Error);
  }));
}

}  // namespace
}  // namespace amble
