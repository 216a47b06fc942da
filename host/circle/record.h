#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/time.h"
#include "circle/keys.h"
#include "circle/link_items.h"
#include "learning/types.h"

namespace amble {

// What members tell each other. schema/circle-record.json describes the same in JSON.

inline constexpr std::size_t kMostMembers = 20'000;

// A member's name. Publishing it is what makes someone a member.
struct Card {
  std::string name;

  bool operator==(const Card&) const = default;
};

inline constexpr std::size_t kMostViewsADay = 5000;
inline constexpr std::size_t kMostPagesADay = 200;

struct SharedView {
  std::string site;
  Verdict verdict = Verdict::kSkipped;
  double engagement = 0;
  // Of an approval, for equation 5: Y, and the chance with which the site was drawn.
  std::int64_t clicks = 0;
  double chance = 0;

  bool operator==(const SharedView&) const = default;
};

using SharedSearch = std::vector<SharedView>;

struct SharedPage {
  std::string site;
  std::string url;
  std::string title;

  bool operator==(const SharedPage&) const = default;
};

// What friends get of one UTC date. An empty one withdraws an earlier revision.
struct Day {
  Millis day = 0;
  std::vector<SharedSearch> searches;
  std::map<std::string, double> scores;  // Table 1's, by site.
  std::vector<SharedPage> pages;         // Approved, or shared on purpose.

  bool operator==(const Day&) const = default;
};

inline constexpr std::size_t kMostItemsAPart = 2000;

// Some of the items that one of a person's computers changed last.
struct Part {
  std::int64_t number = 0;
  std::vector<LinkItem> items;

  bool operator==(const Part&) const = default;
};

// A change of key: see circle/moves.h.
struct Move {
  std::map<MemberKey, std::string> boxes;  // One for each member who stays.

  bool operator==(const Move&) const = default;
};

struct Record {
  // Of a member's records for one slot, the highest revision stands.
  std::int64_t revision = 0;
  std::variant<Card, Day, Part, Move> body;

  bool operator==(const Record&) const = default;
};

// A day's slot is its start, and a part's is its number.
using Slot = std::int64_t;
inline constexpr Slot kCardSlot = -1;
Slot SlotOf(const Record& record);

// "card", "day", "part" or "move".
std::string_view KindOf(const Record& record);

std::string WriteRecord(const Record& record);

// Throws an Error that says what is absurd about the text. Pages at private addresses are dropped.
Record ReadRecord(std::string_view text);

}  // namespace amble
