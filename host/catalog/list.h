#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"
#include "catalog/feed.h"

namespace amble {

// A bookmark, a subscription or a row, as its file has it. The addresses are not checked yet.
struct ListEntry {
  std::string url;   // A subscription's is its feed's.
  std::string home;  // The page that a subscription belongs to, where the file says.
  std::string title;
  std::string category;
  std::vector<std::string> tags;
  std::optional<Millis> added;
  bool is_feed = false;
  bool is_private = false;
};

struct List {
  std::string format;  // A name for people: "OPML".
  // The entries are pages that someone saved, banks and webmail among them, not sites to visit.
  bool bookmarks = false;
  std::vector<ListEntry> entries;
  // Set where the file is itself a feed. Its site is then the only entry.
  std::optional<Feed> feed;

  void Add(ListEntry entry);
};

// Recognises the format by content. Throws an Error that names the cause if it cannot be read.
// `base` is the address that the bytes came from, if any.
List ReadList(std::string_view bytes, const Url* base = nullptr);

}  // namespace amble
