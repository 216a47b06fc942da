#include "catalog/list.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "catalog/bookmark_html.h"
#include "catalog/categories.h"
#include "catalog/json_formats.h"
#include "catalog/limits.h"
#include "catalog/markup.h"
#include "catalog/opml.h"
#include "catalog/text_formats.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

// Files that people take for an export, and what to do instead.
void RefusePackedFile(std::string_view bytes) {
  constexpr auto kAdvice = std::to_array<std::pair<std::string_view, const char*>>({
      {"PK\3\4", "This is a ZIP archive or a workbook. Unpack it, or save it as CSV."},
      {"\x1f\x8b", "This file is compressed with gzip. Unpack it first."},
      {"mozLz40", "This is a compressed Firefox backup. Use Export Bookmarks to HTML instead."},
      {"bplist", "This is Safari's own bookmark store. Use File > Export instead."},
      {"SQLite format", "This is a database. Export the bookmarks from the browser instead."},
  });
  for (const auto& [signature, advice] : kAdvice) {
    if (bytes.starts_with(signature)) throw Error(ErrorCode::kBadFile, advice);
  }
}

// Text that was copied from a web page has them wherever it had spaces.
std::string WithoutNoBreakSpaces(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  std::string plain;
  for (std::size_t at = 0; (at = text.find(kNoBreakSpace)) != std::string::npos;) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + kNoBreakSpace.size());
  }
  plain.append(text);
  return plain;
}

// As copied from a chat or a README.
std::string_view WithoutCodeFence(std::string_view text) {
  if (!text.starts_with("```") || !text.ends_with("\n```")) return text;
  text.remove_suffix(3);
  return Trimmed(text.substr(text.find('\n')));
}

List ListOfFeed(Feed feed, const Url* base) {
  const std::optional<Url> address = base ? *base : feed.self;
  const std::string home = feed.home ? feed.home->ToString() : "";
  List list{.format = "feed"};
  list.Add({.url = address ? address->ToString() : home,
            .home = home,
            .title = feed.title,
            .is_feed = address.has_value()});
  list.feed = std::move(feed);
  return list;
}

bool IsJson(std::string_view text) {
  if (text.starts_with('{') || text.starts_with("//")) return true;
  // A list of Markdown links starts with a bracket too.
  return text.starts_with('[') && Trimmed(text.substr(1)).find_first_of("{[]\"") == 0;
}

List ReadAnyFormat(std::string_view text, std::string_view bytes, const Url* base) {
  if (std::optional<Feed> feed = ReadFeed(text, base)) return ListOfFeed(*std::move(feed), base);
  if (text.starts_with('<') && !IsOneOf(text.substr(0, 6), "<http:|<https")) {
    return IsOneOf(NameOfFirstElement(text), "opml|outline") ? ReadOpml(text)
                                                             : ReadBookmarkHtml(text);
  }
  RequireUtf8(text, bytes);
  if (IsJson(text)) return ReadJsonList(text);
  std::optional<List> table = ReadCsvList(text);
  return table ? *std::move(table) : ReadUrlList(text);
}

}  // namespace

void List::Add(ListEntry entry) {
  RequireAtMost(entries.size() + 1, kMaxEntries, "entries");
  entry.title = CleanText(entry.title);
  entries.push_back(std::move(entry));
}

List ReadList(std::string_view bytes, const Url* base) {
  RequireAtMost(bytes.size(), kMaxFileBytes, "bytes");
  RefusePackedFile(bytes);
  const std::string document = WithoutNoBreakSpaces(DecodeDocument(bytes));
  const std::string_view text = WithoutCodeFence(Trimmed(document));
  if (text.empty()) throw Error(ErrorCode::kBadFile, "The file is empty.");
  List list = ReadAnyFormat(text, bytes, base);
  CategoriseByTags(list.entries);
  return list;
}

}  // namespace amble
