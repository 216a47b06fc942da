#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "catalog/text_formats.h"

namespace amble {
namespace {

// Leaves out the bracket that closes a Markdown link, but not one that belongs to the address.
std::string_view UpToUnmatchedBracket(std::string_view address) {
  int depth = 0;
  for (std::size_t i = 0; i < address.size(); ++i) {
    depth += static_cast<int>(address[i] == '(') - static_cast<int>(address[i] == ')');
    if (depth < 0) return address.substr(0, i);
  }
  return address;
}

std::string TitleAround(std::string_view before, std::string_view after) {
  if (before.ends_with("](")) {
    before.remove_suffix(2);
    return std::string(before.substr(before.rfind('[') + 1));
  }
  constexpr std::string_view kPunctuation = " \t|-:*\"<>";
  const bool is_before = before.find_first_not_of(kPunctuation) != std::string::npos;
  std::string_view title = is_before ? before : after;
  title.remove_prefix(std::min(title.find_first_not_of(kPunctuation), title.size()));
  return std::string(title.substr(0, title.find_last_not_of(kPunctuation) + 1));
}

ListEntry EntryOfLine(std::string_view line) {
  const std::string lower = LowerAscii(line);
  const std::size_t start = std::min(lower.find("http://"), lower.find("https://"));
  // "view-source:https://..." and "javascript:open('https://...')" are not that address.
  if (start == std::string::npos ||
      (start > 0 && std::string_view(" \t(<\",;|").find(line[start - 1]) == std::string::npos)) {
    return {.url = WithScheme(line)};
  }
  const std::string_view rest = line.substr(start);
  const std::string_view url = UpToUnmatchedBracket(rest.substr(0, rest.find_first_of(" \t\"<>")));
  return {.url = std::string(url),
          .title = TitleAround(line.substr(0, start), rest.substr(url.size()))};
}

}  // namespace

List ReadUrlList(std::string_view text) {
  List list{.format = "list of addresses"};
  std::size_t table_rows = 0;
  while (!text.empty()) {
    const std::string_view whole_line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(whole_line.size() + 1, text.size()));
    const std::string_view line = Trimmed(whole_line);
    if (line.empty() || line.starts_with('#')) continue;
    ListEntry entry = EntryOfLine(line);
    const bool is_address = entry.url.find("://") != std::string::npos;
    table_rows += is_address && entry.url.find_first_of(",;") != std::string::npos;
    list.Add(std::move(entry));
  }
  if (2 * table_rows > list.entries.size()) {
    throw Error(ErrorCode::kBadFile,
                "This looks like a table, but no column is named url. Put a line such as "
                "\"url,category\" at the top.");
  }
  return list;
}

}  // namespace amble
