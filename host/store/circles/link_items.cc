#include "store/circles/link_items.h"

#include <algorithm>

#include "base/bytes.h"
#include "store/circles/link_values.h"

#define SELECT_ITEMS \
  "SELECT kind, key, revision, writer, forgotten, row, holder, part FROM link_items "

namespace amble {
namespace {

constexpr int kChangesAtOnce = 1000;

struct NotedChange {
  ItemKind kind = ItemKind::kSite;
  std::int64_t row = 0;
  std::int64_t event = 0;
  bool forgotten = false;
};

bool NextItem(Rows& rows, ItemEntry& i) {
  return rows.Next(i.kind, i.key, i.version.revision, i.version.writer, i.forgotten, i.row,
                   i.holder, i.part);
}

std::int64_t WriterOf(const Member& member) { return StableHash(member.key) & kLastRevision; }

// A site that two computers each added keeps the earlier one's category, or the only one. Any later
// change overrules both. So a new computer's starter sites undo none of the user's tidying.
std::int64_t RevisionOfFirstMention(const LinkedSite& site, Millis now) {
  return -now - (site.category.empty() ? kEndOfTime : 0);
}

// The item that a change's row stands for now, and the one that it stood for at the last sync.
std::optional<std::int64_t> PresentKey(Database& db, const NotedChange& change,
                                       const ItemValue& value) {
  if (const auto* site = std::get_if<LinkedSite>(&value)) return StableHash(site->name);
  if (std::holds_alternative<LinkedEvent>(value)) return change.event;
  if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
  return db.Find<std::int64_t>("SELECT link_key FROM searches WHERE id = ?", change.row);
}

std::optional<ItemEntry> FormerItem(Database& db, const NotedChange& change) {
  if (change.kind == ItemKind::kEvent) return FindItem(db, change.kind, change.event);
  ItemEntry item;
  Rows rows = db.Query(SELECT_ITEMS "INDEXED BY link_items_by_row WHERE kind = ? AND row = ?",
                       change.kind, change.row);
  return NextItem(rows, item) ? std::optional(item) : std::nullopt;
}

void EnterChange(Database& db, const Member& self, const NotedChange& change, Millis now) {
  const ItemValue value = ReadItemValue(db, change.kind, change.row, change.event);
  const auto key = PresentKey(db, change, value);
  // A site that its feed has renamed is one item removed and another added.
  if (auto former = FormerItem(db, change); former && former->key != key) {
    former->row.reset();
    former->forgotten = change.forgotten;
    SaveOwnChange(db, self, *former, now);
  }
  if (!key) return;

  const auto held = FindItem(db, change.kind, *key);
  ItemEntry item = held.value_or(ItemEntry{change.kind, *key, {}, false, {}, self.id, kNoPartYet});
  item.row = change.row;
  item.forgotten = change.forgotten;
  if (held || change.kind != ItemKind::kSite) return SaveOwnChange(db, self, item, now);
  item.version = {RevisionOfFirstMention(std::get<LinkedSite>(value), now), WriterOf(self)};
  SaveItem(db, self, item);
}

}  // namespace

std::optional<ItemEntry> FindItem(Database& db, ItemKind kind, std::int64_t key) {
  ItemEntry item;
  Rows rows = db.Query(SELECT_ITEMS "WHERE kind = ? AND key = ?", kind, key);
  return NextItem(rows, item) ? std::optional(item) : std::nullopt;
}

void SaveItem(Database& db, const Member& self, const ItemEntry& item) {
  db.Run(
      "UPDATE circle_records SET due = 1 WHERE member_id = ? "
      "AND slot = (SELECT part FROM link_items WHERE kind = ? AND key = ?)",
      self.id, item.kind, item.key);
  db.Run("REPLACE INTO link_items VALUES (?, ?, ?, ?, ?, ?, ?, ?)", item.kind, item.key,
         item.version.revision, item.version.writer, item.forgotten, item.row, item.holder,
         item.part);
}

void SaveOwnChange(Database& db, const Member& self, ItemEntry item, Millis now) {
  // A site can be added again. A search or an event that was removed never comes back.
  const bool is_final = !item.row && item.kind >= ItemKind::kSearch;
  const std::int64_t next = std::min(std::max(now, item.version.revision + 1), kLastRevision);
  item.version = {is_final ? kLastRevision : next, WriterOf(self)};
  item.holder = self.id;
  item.part = kNoPartYet;
  SaveItem(db, self, item);
}

void OfferEverything(Database& db) {
  db.Run(
      "INSERT OR IGNORE INTO link_changes (kind, row, event) SELECT 0, id, 0 FROM sites WHERE "
      "listed "
      "UNION ALL SELECT 1, id, 0 FROM sites WHERE blocked UNION ALL SELECT 2, id, 0 FROM searches");
}

void OfferEvents(Database& db) {
  db.Run(
      "INSERT OR IGNORE INTO link_changes (kind, row, event) SELECT 3, page_id, id FROM events "
      "WHERE NOT EXISTS (SELECT 1 FROM link_items WHERE kind = 3 AND key = events.id)");
}

void ClearLedger(Database& db) {
  db.Run("DELETE FROM link_items");
  DropChanges(db);
}

bool EnterChanges(Database& db, const Member& self, Millis now) {
  std::vector<NotedChange> changes;
  {
    Rows rows =
        db.Query("SELECT kind, row, event, forgotten FROM link_changes LIMIT ?", kChangesAtOnce);
    for (NotedChange c; rows.Next(c.kind, c.row, c.event, c.forgotten);) changes.push_back(c);
  }
  for (const NotedChange& change : changes) {
    EnterChange(db, self, change, now);
    db.Run("DELETE FROM link_changes WHERE kind = ? AND row = ? AND event = ?", change.kind,
           change.row, change.event);
  }
  return changes.size() == kChangesAtOnce;
}

void DropChanges(Database& db) { db.Run("DELETE FROM link_changes"); }

void AdoptItemsOf(Database& db, const Member& self, MemberId leaver) {
  db.Run("UPDATE link_items SET holder = ?, part = ? WHERE holder = ?", self.id, kNoPartYet,
         leaver);
}

std::vector<ItemEntry> ItemsOfPart(Database& db, std::int64_t part, std::size_t most) {
  std::vector<ItemEntry> items;
  Rows rows = db.Query(SELECT_ITEMS "WHERE part = ? ORDER BY kind, key LIMIT ?", part, most);
  for (ItemEntry item; NextItem(rows, item);) items.push_back(item);
  return items;
}

void SetPart(Database& db, const ItemEntry& item, std::int64_t part) {
  db.Run("UPDATE link_items SET part = ? WHERE kind = ? AND key = ?", part, item.kind, item.key);
}

MemberTotals LinkedTotalsOf(Database& db, MemberId member) {
  MemberTotals totals;
  db.Query(
        "SELECT count(*), max(last_at - last_at % ?) FROM link_items JOIN searches ON id = row "
        "WHERE kind = 2 AND holder = ?",
        kDay, member)
      .Next(totals.searches, totals.last_day);
  return totals;
}

}  // namespace amble
