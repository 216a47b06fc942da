#include "app/circles/linking.h"

#include <algorithm>
#include <set>

#include "app/addresses.h"
#include "app/circles/publishing.h"
#include "store/circles/link_items.h"
#include "store/circles/link_values.h"
#include "store/circles/records.h"
#include "store/forgetting.h"
#include "store/trust/blackouts.h"

namespace amble {
namespace {

// Small enough to be taken in without Next noticing, and to be rewritten for one changed item.
constexpr std::size_t kBytesAPart = 200'000;

class PartWriter {
 public:
  PartWriter(Database& db, Slot number) : db_(db), part_{number} {}

  // Returns false, and adds nothing, once the part is full.
  bool Add(const ItemEntry& entry) {
    if (bytes_ >= kBytesAPart || part_.items.size() == kMostItemsAPart) return false;
    LinkItem item{entry.kind, entry.key, entry.version, entry.forgotten};
    if (entry.row) {
      item.value = ReadItemValue(db_, entry.kind, *entry.row, entry.key);
      // It was folded, or removed a moment ago, which the next sync will tell.
      if (std::holds_alternative<std::monostate>(item.value)) return true;
    }
    bytes_ += BytesOf(item);
    part_.items.push_back(std::move(item));
    return true;
  }

  Part Finish() && {
    std::ranges::sort(part_.items, {}, [](const LinkItem& i) { return std::pair(i.kind, i.key); });
    return std::move(part_);
  }

 private:
  Database& db_;
  Part part_;
  std::size_t bytes_ = 0;
};

// With `fill`, the part also takes the items that have none yet.
bool PublishPart(CircleSession& session, Slot number, bool fill) {
  Database& db = session.db;
  PartWriter writer(db, number);
  std::vector<std::pair<ItemEntry, Slot>> moved;
  InReadTransaction(db, [&] {
    for (const ItemEntry& item : ItemsOfPart(db, number, INT32_MAX)) {
      if (!writer.Add(item)) moved.emplace_back(item, kNoPartYet);
    }
    for (const ItemEntry& item : ItemsOfPart(db, kNoPartYet, fill ? kMostItemsAPart : 0)) {
      if (writer.Add(item)) moved.emplace_back(item, number);
    }
  });
  InWriteTransaction(db, [&] {
    StoredRecord record = ReadStoredRecord(db, session.self.id, number);
    record.due = true;
    SaveStoredRecord(db, record);
    for (const auto& [item, part] : moved) SetPart(db, item, part);
  });
  return PublishRecord(session, {.body = std::move(writer).Finish()});
}

class PartTaker {
 public:
  PartTaker(CircleSession& session, const Member& author)
      : session_(session), db_(session.db), author_(author) {}

  void Take(LinkItem item) {
    const auto held = FindItem(db_, item.kind, item.key);
    if (held && !item.version.Overrules(held->version)) return;
    const auto held_row = held ? held->row : std::nullopt;
    const bool had_forgotten = DropWhatWasForgotten(item.value, held && held->forgotten);
    const ItemEntry entry{item.kind,
                          item.key,
                          item.version,
                          item.forgotten,
                          Write(item, held_row),
                          author_.id,
                          author_.is_self ? std::optional(kNoPartYet) : std::nullopt};
    must_erase_ |= item.forgotten && held_row;
    SaveItem(db_, session_.self, entry);
    // The other computer changed the search before it heard of the forgetting, so it is told again.
    if (had_forgotten && held) {
      ItemEntry again = entry;
      again.forgotten = true;
      SaveOwnChange(db_, session_.self, again, session_.now);
    }
  }

  void Finish() {
    if (must_erase_ || !recount_.empty()) {
      FinishForgetting(db_, {recount_.begin(), recount_.end()}, session_.now);
    }
  }

 private:
  // `was_cut`: something was forgotten of this very item, perhaps by its time alone.
  bool DropWhatWasForgotten(ItemValue& value, bool was_cut) {
    bool dropped = false;
    if (auto* search = std::get_if<LinkedSearch>(&value)) {
      dropped = std::erase_if(search->views, [&](const LinkedView& v) {
                  return WasForgotten(db_, {v.site, v.host, v.url, v.approved_url}, v.at) ||
                         (was_cut && IsTimeBlackedOut(db_, v.at));
                }) > 0;
      if (search->views.empty()) value = {};
    } else if (const auto* event = std::get_if<LinkedEvent>(&value)) {
      const Url url = RequireUrl(event->url);
      if (WasForgotten(db_, {HostSite(url), event->url}, event->at) || IsExcluded(excluded_, url)) {
        value = {};
      }
    }
    return dropped;
  }

  std::optional<std::int64_t> Write(const LinkItem& item, std::optional<std::int64_t> row) {
    if (const auto* site = std::get_if<LinkedSite>(&item.value)) {
      return item.kind == ItemKind::kSite ? WriteLinkedSite(db_, *site)
                                          : WriteLinkedBlock(db_, *site);
    }
    if (const auto* search = std::get_if<LinkedSearch>(&item.value)) {
      return WriteLinkedSearch(db_, row, item.key, *search);
    }
    if (const auto* event = std::get_if<LinkedEvent>(&item.value)) {
      return WriteLinkedEvent(db_, item.key, *event, session_.now);
    }
    if (const auto site = row ? RemoveItemValue(db_, item.kind, *row, item.key) : std::nullopt) {
      recount_.insert(*site);
    }
    return std::nullopt;
  }

  CircleSession& session_;
  Database& db_;
  const Member& author_;
  const std::vector<std::string> excluded_ = session_.core.settings().excluded;
  std::set<TrustSiteId> recount_;
  bool must_erase_ = false;
};

}  // namespace

int PublishParts(CircleSession& session) {
  Database& db = session.db;
  int published = 0;
  for (const Slot number : DueSlots(db, session.self.id)) {
    published += PublishPart(session, number, /*fill=*/false);
  }
  for (Slot number = std::max<Slot>(LastSlot(db, session.self.id), 1);
       !ItemsOfPart(db, kNoPartYet, 1).empty(); ++number) {
    published += PublishPart(session, number, /*fill=*/true);
  }
  return published;
}

void TakePart(CircleSession& session, const Member& author, const Part& part) {
  // What the user did during this sync is entered first, so that only echoes are dropped below.
  while (EnterChanges(session.db, session.self, session.now)) {
  }
  PartTaker taker(session, author);
  for (const LinkItem& item : part.items) taker.Take(item);
  taker.Finish();
  DropChanges(session.db);
}

}  // namespace amble
