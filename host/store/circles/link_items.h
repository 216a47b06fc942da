#pragma once

#include <vector>

#include "circle/link_items.h"
#include "store/circles/records.h"

namespace amble {

// The ledger of linked computers: schema/store/005_links.sql.

inline constexpr std::int64_t kNoPartYet = 0;

struct ItemEntry {
  ItemKind kind = ItemKind::kSite;
  std::int64_t key = 0;
  ItemVersion version;
  bool forgotten = false;
  std::optional<std::int64_t> row;
  MemberId holder = 0;
  std::optional<std::int64_t> part;
};

std::optional<ItemEntry> FindItem(Database& db, ItemKind kind, std::int64_t key);

// The part that held the item until now becomes due.
void SaveItem(Database& db, const Member& self, const ItemEntry& item);

// Makes this computer the last to have changed an item, which is removed if it has no row.
void SaveOwnChange(Database& db, const Member& self, ItemEntry item, Millis now);

// Notes everything as changed, for a computer that has just been linked.
void OfferEverything(Database& db);
void OfferEvents(Database& db);
void ClearLedger(Database& db);

// Enters some of the changes made here. Returns false once none are left.
bool EnterChanges(Database& db, const Member& self, Millis now);

// Changes that came from another computer are not this one's to pass on.
void DropChanges(Database& db);

// A computer that leaves takes its records along, so this one publishes what they held.
void AdoptItemsOf(Database& db, const Member& self, MemberId leaver);

std::vector<ItemEntry> ItemsOfPart(Database& db, std::int64_t part, std::size_t most);
void SetPart(Database& db, const ItemEntry& item, std::int64_t part);

// Of the searches that a computer changed last.
MemberTotals LinkedTotalsOf(Database& db, MemberId member);

}  // namespace amble
