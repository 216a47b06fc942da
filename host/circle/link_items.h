#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/names.h"
#include "base/time.h"
#include "learning/types.h"
#include "trust/evidence.h"

namespace amble {

// Linked computers agree on a set of items. For each, the latest change stands, so the order in
// which changes arrive does not matter.

// The numbers are stored, and the store's triggers use them.
enum class ItemKind : std::uint8_t {
  kSite,
  kBlock,
  kSearch,
  kEvent,
};
inline constexpr auto kItemKindNames = NamesFor<ItemKind>("site", "block", "search", "event");

// JSON readers keep whole numbers exact up to here.
inline constexpr std::int64_t kLastRevision = (std::int64_t{1} << 53) - 1;

struct LinkedSite {
  std::string name;
  std::string url;
  std::string feed;
  std::string title;
  std::string category;  // Empty for none.
  bool is_public = false;
  bool bookmarked = false;
  bool provisional = false;

  bool operator==(const LinkedSite&) const = default;
};

struct LinkedView {
  std::string site;
  Millis at = 0;
  std::string url;
  std::string title;
  std::string host;
  bool is_home = false;
  double chance = 0;
  double engagement = 0;
  Verdict verdict = Verdict::kSkipped;
  std::string approved_url;
  std::string approved_title;

  bool operator==(const LinkedView&) const = default;
};

inline constexpr std::size_t kMostLinkedViews = 5000;

struct LinkedSearch {
  Millis last_at = 0;
  bool found_alone = false;
  bool added_site = false;
  std::vector<LinkedView> views;

  bool operator==(const LinkedSearch&) const = default;
};

struct LinkedEvent {
  std::string url;
  std::string title;
  EventKind kind = EventKind::kScroll;
  Millis at = 0;
  Millis ms = 0;
  double depth = 0;

  bool operator==(const LinkedEvent&) const = default;
};

// Nothing for an item that was removed. A block has a site's name and address.
using ItemValue = std::variant<std::monostate, LinkedSite, LinkedSearch, LinkedEvent>;

struct ItemVersion {
  std::int64_t revision = 0;
  std::int64_t writer = 0;  // Stands for the computer, and settles a tie.

  bool Overrules(const ItemVersion& other) const {
    return revision != other.revision ? revision > other.revision : writer > other.writer;
  }
  bool operator==(const ItemVersion&) const = default;
};

struct LinkItem {
  ItemKind kind = ItemKind::kSite;
  // A search's or an event's id, or the StableHash of a site's name, so a removal names nothing.
  std::int64_t key = 0;
  ItemVersion version;
  bool forgotten = false;  // The change is a forgetting, so the traces must be erased too.
  ItemValue value;

  bool operator==(const LinkItem&) const = default;
};

// How much of a record it takes.
std::size_t BytesOf(const LinkItem& item);

}  // namespace amble
