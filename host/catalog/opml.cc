#include "catalog/opml.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "catalog/categories.h"
#include "catalog/markup.h"
#include "catalog/tag_soup.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

std::string OutlineTitle(const Attributes& outline) {
  return outline["title"].empty() ? outline["text"] : outline["title"];
}

// The entry has no address where the outline is a folder.
ListEntry ReadOutline(const Attributes& outline, bool is_leaf) {
  const std::string type = LowerAscii(outline["type"]);
  ListEntry entry{.url = outline["xmlurl"],
                  .home = outline["htmlurl"],
                  .title = OutlineTitle(outline),
                  .tags = SplitTags(outline["category"], ",/")};
  entry.is_feed = !entry.url.empty() || type == "rss";
  if (entry.url.empty() && IsOneOf(type, "link|rss")) entry.url = outline["url"];
  if (entry.url.empty() && is_leaf) {
    entry.url = entry.home;
    entry.is_feed = false;
  }
  return entry;
}

std::string OutlineOf(const ListEntry& entry) {
  const std::string text = Escaped(CleanText(entry.title));
  if (!entry.is_feed) {
    return fmt::format(R"(<outline type="link" text="{}" url="{}"/>)", text, Escaped(entry.url));
  }
  return fmt::format(R"(<outline type="rss" text="{}" xmlUrl="{}" htmlUrl="{}"/>)", text,
                     Escaped(entry.url), Escaped(entry.home));
}

}  // namespace

List ReadOpml(std::string_view text) {
  List list{.format = "OPML"};
  FolderPath folders;
  // An entry may be closed by a tag of its own, or never.
  bool entry_is_open = false;
  ScanTags(text, "outline|/outline|/body", [&](const LooseTag& tag) {
    if (tag.name != "outline") {
      if (!std::exchange(entry_is_open, false)) folders.Leave();
      return;
    }
    const bool is_leaf = Trimmed(tag.rest).ends_with("/>");
    ListEntry entry = ReadOutline(Attributes(tag, Attributes::Quoting::kSloppy), is_leaf);
    entry_is_open = !is_leaf && !entry.url.empty();
    if (!entry.url.empty()) {
      entry.category = folders.Category();
      list.Add(std::move(entry));
    } else if (!is_leaf) {
      folders.Enter(entry.title);
    }
  });
  DropListTitle(list.entries);
  return list;
}

std::string WriteOpml(std::string_view title, std::span<const ListEntry> entries) {
  std::string opml = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<opml version="2.0">
  <head><title>{}</title></head>
  <body>
)",
                                 Escaped(title));
  std::string_view folder;
  const auto switch_folder = [&](std::string_view next) {
    if (next == folder) return;
    if (!folder.empty()) opml += "    </outline>\n";
    if (!next.empty()) opml += fmt::format("    <outline text=\"{}\">\n", Escaped(next));
    folder = next;
  };
  for (const ListEntry& entry : entries) {
    switch_folder(entry.category);
    opml += (folder.empty() ? "    " : "      ") + OutlineOf(entry) + "\n";
  }
  switch_folder("");
  return opml + "  </body>\n</opml>\n";
}

}  // namespace amble
