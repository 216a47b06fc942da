#include "circle/moves.h"

#include <gmock/gmock.h>

namespace amble {
namespace {

using testing::ElementsAre;
using testing::Optional;

// Members are letters.
SignedMove MoveBy(char author, std::string_view staying) {
  SignedMove move{{author}};
  for (const char member : staying) move.move.boxes[{member}];
  return move;
}

auto Choose(const std::vector<SignedMove>& moves) { return ChooseMoves(moves); }

TEST(Moves, OnlyThoseWhoStayGetTheSecret) {
  const Identity ada(RandomBytes(kKeyBytes));
  const Identity ben(RandomBytes(kKeyBytes));
  const Identity eve(RandomBytes(kKeyBytes));
  SignedMove move{ada.member(), NewMove(ada.member(), std::vector{ada.member(), ben.member()})};
  EXPECT_EQ(SecretOf(move, ada).value(), SecretOf(move, ben));

  move.move.boxes[eve.member()] = move.move.boxes[ben.member()];
  EXPECT_FALSE(SecretOf(move, eve));
  move.author = eve.member();
  EXPECT_FALSE(SecretOf(move, ben));
}

TEST(Moves, TwoGiveOneKeyInEitherOrder) {
  const std::string key = RandomBytes(kKeyBytes);
  const std::string first = RandomBytes(kKeyBytes);
  const std::string second = RandomBytes(kKeyBytes);
  EXPECT_EQ(MovedKey(MovedKey(key, first), second), MovedKey(MovedKey(key, second), first));
  EXPECT_NE(MovedKey(key, first), key);
}

TEST(Moves, ThoseOfMembersWhoKeepEachOtherAreAllFollowed) {
  EXPECT_THAT(Choose({MoveBy('a', "abx"), MoveBy('b', "aby")}), Optional(ElementsAre(0, 1)));
}

TEST(Moves, OneByAMemberWhoIsLeftOutIsIgnored) {
  EXPECT_THAT(Choose({MoveBy('e', "abe"), MoveBy('a', "ab")}), Optional(ElementsAre(1)));
}

TEST(Moves, NoneIsFollowedWhenAuthorsLeaveEachOtherOut) {
  EXPECT_FALSE(Choose({MoveBy('e', "be"), MoveBy('a', "ab")}));
  EXPECT_FALSE(Choose({MoveBy('a', "ab"), MoveBy('b', "bc"), MoveBy('c', "ca")}));
}

}  // namespace
}  // namespace amble
