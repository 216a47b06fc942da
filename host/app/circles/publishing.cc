#include "app/circles/publishing.h"

#include "app/circles/days.h"
#include "app/circles/linking.h"
#include "app/circles/survey.h"
#include "base/bytes.h"
#include "circle/envelope.h"
#include "store/circles/records.h"
#include "store/circles/sharing.h"

namespace amble {
namespace {

// The store hears of a file before it is written. If the write fails or the program dies, the next
// sync lists the shelf, misses the file, and writes it again.
void ExpectOwnFile(CircleSession& session, const std::string& file) {
  NoteFile(session.db, {.member = session.self.id, .name = file});
  session.self.name = session.circle.member_name;
  session.self.stamp.clear();
  SaveMember(session.db, session.self);
}

int PublishDays(CircleSession& session) {
  Circle& circle = session.circle;
  std::map<Millis, Day> days;
  std::int64_t state = 0;
  InReadTransaction(session.db, [&] {
    state = StateOfSharedHistory(session.db);
    const bool all = state != circle.built_from || !DueSlots(session.db, session.self.id).empty();
    // Otherwise only events can be new, and they come soon after their page.
    const Millis lately = StartOfUtcDay(std::min(circle.last_sync.value_or(0), session.now)) - kDay;
    const Millis first = all ? 0 : lately;
    days = DaysToShare(session.db, std::max(first, circle.since));
    for (const Slot day : SlotsFrom(session.db, session.self.id, first)) days[day].day = day;
  });
  int published = 0;
  for (auto& [start, day] : days) published += PublishRecord(session, {.body = std::move(day)});
  circle.built_from = state;
  return published;
}

void RemoveStrayFiles(CircleSession& session) {
  for (const std::string& file : StrayOwnFiles(session.db, session.self)) {
    session.carrier->Remove(session.self.key, file);
    NoteFileGone(session.db, session.self, file);
  }
}

}  // namespace

bool PublishRecord(CircleSession& session, Record record) {
  const Circle& circle = session.circle;
  StoredRecord held = ReadStoredRecord(session.db, session.self.id, SlotOf(record));
  const std::int64_t digest = StableHash(WriteRecord(record));
  const bool was_due = std::exchange(held.due, false);
  if (held.digest == digest) {
    if (was_due) SaveStoredRecord(session.db, held);
    return false;
  }
  // The clock keeps revisions rising even through a restored backup.
  record.revision = held.revision = std::max(session.now, held.revision + 1);
  held.digest = digest;
  held.file = NewFileName(KindOf(record));
  InWriteTransaction(session.db, [&] {
    SaveStoredRecord(session.db, held);
    if (const auto* day = std::get_if<Day>(&record.body)) {
      SaveDay(session.db, session.self, held, *day);
    }
    ExpectOwnFile(session, held.file);
  });
  session.carrier->Write(
      session.self.key, held.file,
      SealRecord(circle.public_id, circle.keys.front(), session.identity, WriteRecord(record)));
  return true;
}

int PublishRecords(CircleSession& session) {
  session.self = OwnMember(session.db, session.circle.id);
  for (const auto& [file, bytes] : MissingOwnMoves(session.db, session.self)) {
    InWriteTransaction(session.db, [&, &name = file] { ExpectOwnFile(session, name); });
    session.carrier->Write(session.self.key, file, bytes);
  }
  const int cards = PublishRecord(session, {.body = Card{session.circle.member_name}});
  const bool is_link = session.circle.kind == CircleKind::kComputers;
  const int records = is_link ? PublishParts(session) : PublishDays(session);
  RemoveStrayFiles(session);
  return cards + records;
}

void WithdrawRecords(CircleSession& session) {
  for (const std::string& file : session.carrier->Files(session.self.key)) {
    if (!IsMoveFile(file)) session.carrier->Remove(session.self.key, file);
  }
}

}  // namespace amble
