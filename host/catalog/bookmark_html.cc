#include "catalog/bookmark_html.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "base/text.h"
#include "catalog/categories.h"
#include "catalog/markup.h"
#include "catalog/tag_soup.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

// The format says seconds, but some services write milliseconds or microseconds.
std::optional<Millis> ReadAddDate(std::string_view digits) {
  constexpr std::size_t kDigitsOfSeconds = 10;
  digits = digits.substr(0, kDigitsOfSeconds);
  Millis seconds = 0;
  std::from_chars(digits.begin(), digits.end(), seconds);
  return seconds > 0 ? std::optional(seconds * kSecond) : std::nullopt;
}

ListEntry ReadBookmark(const Attributes& link, const FolderPath& folders) {
  return {.url = link["href"],
          .title = WithoutMarkup(link.content()),
          .category = folders.Category(),
          .tags = SplitTags(link["tags"], ","),
          .added = ReadAddDate(link["add_date"] + link["time_added"]),
          .is_private = IsOneOf(LowerAscii(link["private"]), "1|true|yes")};
}

// Empty for a folder that the browser marks as its own.
std::string FolderName(const Attributes& heading) {
  const bool is_container = !heading["personal_toolbar_folder"].empty() ||
                            !heading["unfiled_bookmarks_folder"].empty() ||
                            heading["id"] == "com.apple.ReadingList";
  return is_container ? "" : WithoutMarkup(heading.content());
}

}  // namespace

List ReadBookmarkHtml(std::string_view text) {
  List list{.format = "bookmark HTML", .bookmarks = true};
  FolderPath folders;
  std::string next_folder;
  ScanTags(text, "a|/a|h3|/h3|dl|/dl|dt|dd|li", [&](const LooseTag& tag) {
    if (tag.name == "a") {
      ListEntry bookmark = ReadBookmark(Attributes(tag), folders);
      if (!bookmark.url.empty()) list.Add(std::move(bookmark));
    } else if (tag.name == "h3") {
      next_folder = FolderName(Attributes(tag));
    } else if (tag.name == "dl") {
      folders.Enter(std::exchange(next_folder, ""));
    } else if (tag.name == "/dl") {
      folders.Leave();
    }
  });
  DropListTitle(list.entries);
  return list;
}

std::string WriteBookmarkHtml(std::string_view title, std::span<const ListEntry> entries) {
  std::string html = fmt::format(R"(<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>{0}</TITLE>
<H1>{0}</H1>
<DL><p>
)",
                                 Escaped(title));
  for (const ListEntry& entry : entries) {
    html += fmt::format("    <DT><A HREF=\"{}\" ADD_DATE=\"{}\" TAGS=\"{}\">{}</A>\n",
                        Escaped(entry.url), entry.added.value_or(0) / kSecond,
                        Escaped(entry.category), Escaped(CleanText(entry.title)));
  }
  return html + "</DL><p>\n";
}

}  // namespace amble
