#include "store/circles/records.h"

#include <algorithm>

#include "base/bytes.h"
#include "catalog/url.h"
#include "store/packing.h"
#include "store/trust/blackouts.h"

namespace amble {
namespace {

static_assert(sizeof(HeardView) == 24);

std::vector<HeardView> HeardViewsOf(const Day& day) {
  std::vector<HeardView> views;
  for (const SharedSearch& search : day.searches) {
    for (const SharedView& view : search) {
      views.push_back({StableHash(view.site), view.chance, static_cast<float>(view.engagement),
                       static_cast<std::uint16_t>(std::min<std::int64_t>(view.clicks, UINT16_MAX)),
                       view.verdict, &view == &search.back()});
    }
  }
  return views;
}

void RemoveScoresAndPages(Database& db, std::int64_t record) {
  db.Run("DELETE FROM friend_scores WHERE record_id = ?", record);
  db.Run("DELETE FROM friend_pages WHERE record_id = ?", record);
}

}  // namespace

StoredRecord ReadStoredRecord(Database& db, MemberId member, Slot slot) {
  StoredRecord r{.member = member, .slot = slot};
  db.Query(
        "SELECT id, revision, digest, file, due FROM circle_records "
        "WHERE member_id = ? AND slot = ?",
        member, slot)
      .Next(r.id, r.revision, r.digest, r.file, r.due);
  return r;
}

void SaveStoredRecord(Database& db, StoredRecord& record) {
  if (record.id == 0) {
    record.id = db.Insert(
        "INSERT INTO circle_records (member_id, slot, revision, digest, file, due) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        record.member, record.slot, record.revision, record.digest, record.file, record.due);
    return;
  }
  db.Run("UPDATE circle_records SET revision = ?, digest = ?, file = ?, due = ? WHERE id = ?",
         record.revision, record.digest, record.file, record.due, record.id);
}

std::vector<Slot> SlotsFrom(Database& db, MemberId member, Slot first) {
  return db.List<Slot>(
      "SELECT slot FROM circle_records WHERE member_id = ? AND slot >= ? ORDER BY slot", member,
      std::max<Slot>(first, 0));
}

std::vector<Slot> DueSlots(Database& db, MemberId member) {
  return db.List<Slot>(
      "SELECT slot FROM circle_records INDEXED BY records_due "
      "WHERE member_id = ? AND due AND slot >= 0 ORDER BY slot",
      member);
}

Slot LastSlot(Database& db, MemberId member) {
  return db.Find<Slot>("SELECT max(slot) FROM circle_records WHERE member_id = ?", member)
      .value_or(kCardSlot);
}

void SaveDay(Database& db, const Member& member, const StoredRecord& record, const Day& day) {
  const std::vector<HeardView> views = HeardViewsOf(day);
  db.Run("UPDATE circle_records SET searches = ?, views = ? WHERE id = ?", day.searches.size(),
         Pack<HeardView>(views), record.id);
  NoteRecordsChanged(db);
  if (member.is_self) return;

  RemoveScoresAndPages(db, record.id);
  for (const auto& [site, score] : day.scores) {
    db.Run("REPLACE INTO friend_scores VALUES (?, ?, ?)", StableHash(site), record.id, score);
  }
  for (const auto& [site, url, title] : day.pages) {
    const std::string host = HostSite(RequireUrl(url));
    // A record that is read again must not bring back what the user has had forgotten.
    if (WasForgotten(db, {site, host, url}, day.day)) continue;
    db.Run("INSERT INTO friend_pages (record_id, site, host, url, title) VALUES (?, ?, ?, ?, ?)",
           record.id, site, host, url, title);
  }
}

void EmptyRecordsOf(Database& db, MemberId member) {
  for (const auto record :
       db.List<std::int64_t>("SELECT id FROM circle_records WHERE member_id = ?", member)) {
    RemoveScoresAndPages(db, record);
  }
  db.Run("UPDATE circle_records SET digest = NULL, searches = 0, views = x'' WHERE member_id = ?",
         member);
  NoteRecordsChanged(db);
}

void NoteRecordsChanged(Database& db) { db.Run("UPDATE circle_revisions SET digested = NULL"); }

#define STATE_OF_STORE "(SELECT inputs / 2 + learning / 2 FROM revisions)"

bool IsDigested(Database& db) {
  return db.Query("SELECT 1 FROM circle_revisions WHERE digested = " STATE_OF_STORE).Next();
}

void NoteDigested(Database& db) {
  db.Run("UPDATE circle_revisions SET digested = " STATE_OF_STORE);
}

std::vector<HeardView> LatestViewsOf(Database& db, MemberId member, std::size_t searches) {
  std::vector<HeardView> views;
  Rows rows = db.Query(
      "SELECT searches, views FROM circle_records WHERE member_id = ? AND searches > 0 "
      "ORDER BY slot DESC",
      member);
  Blob day;
  for (std::size_t read = 0, count = 0; read < searches && rows.Next(count, day); read += count) {
    const auto of_day = Unpack<HeardView>(day);
    views.insert(views.end(), of_day.rbegin(), of_day.rend());
  }
  std::ranges::reverse(views);
  return views;
}

void ForEachHeardDay(
    Database& db, CircleId circle, Millis span, Millis now,
    const std::function<void(Millis, MemberId, std::span<const HeardView>)>& visit) {
  Rows rows = db.Query(
      "WITH days AS NOT MATERIALIZED (SELECT slot, member_id, views FROM members "
      "JOIN circle_records ON member_id = members.id WHERE circle_id = ?1 "
      "AND (is_self OR members.id IN heard_friends) AND searches > 0 AND slot <= ?2) "
      "SELECT * FROM days WHERE slot > (SELECT max(slot) FROM days) - ?3 ORDER BY slot",
      circle, now, span);
  Millis day = 0;
  MemberId member = 0;
  for (Blob views; rows.Next(day, member, views);) visit(day, member, Unpack<HeardView>(views));
}

MemberTotals TotalsOf(Database& db, MemberId member) {
  MemberTotals totals;
  db.Query(
        "SELECT sum(searches), max(slot) FROM circle_records "
        "WHERE member_id = ? AND searches > 0",
        member)
      .Next(totals.searches, totals.last_day);
  return totals;
}

}  // namespace amble
