#pragma once

#include <functional>
#include <span>
#include <vector>

#include "circle/record.h"
#include "store/circles/circles.h"

namespace amble {

struct StoredRecord {
  std::int64_t id = 0;
  MemberId member = 0;
  Slot slot = 0;
  std::int64_t revision = 0;
  std::optional<std::int64_t> digest;
  std::string file;
  bool due = false;
};

// A slot that was never filled has the id zero.
StoredRecord ReadStoredRecord(Database& db, MemberId member, Slot slot);
void SaveStoredRecord(Database& db, StoredRecord& record);

// Both ascend, and leave out the card.
std::vector<Slot> SlotsFrom(Database& db, MemberId member, Slot first);
std::vector<Slot> DueSlots(Database& db, MemberId member);

Slot LastSlot(Database& db, MemberId member);

// Replaces the record's contents. The user's own scores and pages are not kept.
void SaveDay(Database& db, const Member& member, const StoredRecord& record, const Day& day);

// For a member who has left or was left out.
void EmptyRecordsOf(Database& db, MemberId member);

// Call when records, mutes or membership change.
void NoteRecordsChanged(Database& db);

// Whether the circle cells were made from the records, history and catalog as they are now.
bool IsDigested(Database& db);
void NoteDigested(Database& db);

// Stored as its bytes.
struct HeardView {
  std::int64_t site = 0;  // The StableHash of its name.
  double chance = 0;
  float engagement = 0;
  std::uint16_t clicks = 0;
  Verdict verdict = Verdict::kSkipped;
  bool ends_search = false;
};

// The views of whole days, oldest first, going back until they hold this many searches.
std::vector<HeardView> LatestViewsOf(Database& db, MemberId member, std::size_t searches);

// Visits the days of the user and the members whom they hear, oldest first: those within `span`
// of the latest that is not in the future.
void ForEachHeardDay(
    Database& db, CircleId circle, Millis span, Millis now,
    const std::function<void(Millis, MemberId, std::span<const HeardView>)>& visit);

struct MemberTotals {
  std::int64_t searches = 0;
  std::optional<Millis> last_day;
};

MemberTotals TotalsOf(Database& db, MemberId member);

}  // namespace amble
