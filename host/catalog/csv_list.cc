#include <algorithm>
#include <cctype>
#include <utility>

#include "catalog/categories.h"
#include "catalog/csv.h"
#include "catalog/text.h"
#include "catalog/text_formats.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

// The names of each column, best first, as ColumnName gives them.
constexpr std::string_view kUrlColumns =
    "url|urls|link|href|uri|htmlurl|siteurl|websiteurl|channelurl|homepage|website|webaddress|"
    "address|site|domain";
constexpr std::string_view kFeedColumns = "feedurl|xmlurl|rssurl|feed|rss";
// Pocket's, Instapaper's and Raindrop's, among others. A password manager's export must not
// become a list of sites to visit either.
constexpr std::string_view kBookmarkColumns =
    "timeadded|dateadded|selection|excerpt|cover|password|loginpassword";

// "timeadded" for "Time Added" and "time_added".
std::string ColumnName(std::string_view cell) {
  std::string name = FoldedText(cell.substr(0, 64));
  std::erase_if(name, [](unsigned char c) { return c < 0x80 && !std::isalnum(c); });
  return name;
}

class CsvColumn {
 public:
  CsvColumn(CsvRow header, std::string_view names) {
    std::vector<std::string> present(header.size());
    std::transform(header.begin(), header.end(), present.begin(), ColumnName);
    for (const std::string_view name : SplitText(names, "|")) {
      const auto found = std::find(present.begin(), present.end(), name);
      if (found != present.end() && !exists()) index_ = found - present.begin();
    }
  }

  bool exists() const { return index_ != std::string::npos; }

  std::string_view In(CsvRow row) const { return index_ < row.size() ? row[index_].c_str() : ""; }

 private:
  std::size_t index_ = std::string::npos;
};

class CsvLayout {
 public:
  explicit CsvLayout(CsvRow header)
      : url_(header, kUrlColumns),
        feed_(header, kFeedColumns),
        title_(header, "title|name|channeltitle"),
        category_(header, "category|categories|topic"),
        folder_(header, "folder|collection"),
        tags_(header, "tags|tag|labels"),
        private_(header, "private"),
        bookmark_mark_(header, kBookmarkColumns) {}

  bool HasAddresses() const { return url_.exists() || feed_.exists(); }
  bool IsOfBookmarks() const { return bookmark_mark_.exists(); }

  ListEntry EntryOf(CsvRow row) const {
    // Pocket joins tags with bars, Raindrop with commas, and Instapaper as a JSON array.
    const std::vector<std::string_view> tags = SplitText(tags_.In(row), "|,;[]\"");
    ListEntry entry{.url = WithScheme(url_.In(row)),
                    .title = std::string(title_.In(row)),
                    .category = std::string(category_.In(row)),
                    .tags = {tags.begin(), tags.end()},
                    .is_private = IsOneOf(LowerAscii(private_.In(row)), "1|true|yes")};
    if (!feed_.In(row).empty()) {
      entry.home = std::exchange(entry.url, WithScheme(feed_.In(row)));
      entry.is_feed = true;
    }
    if (entry.category.empty()) {
      FolderPath path;
      for (const std::string_view folder : SplitText(folder_.In(row), "/")) path.Enter(folder);
      entry.category = path.Category();
    }
    return entry;
  }

 private:
  CsvColumn url_;
  CsvColumn feed_;
  CsvColumn title_;
  CsvColumn category_;
  CsvColumn folder_;
  CsvColumn tags_;
  CsvColumn private_;
  CsvColumn bookmark_mark_;
};

struct CsvHeader {
  std::size_t offset = 0;
  char delimiter = ',';
  std::size_t columns = 0;
};

// The widest row above the first address that names a column of them. A title may come before it.
CsvHeader FindCsvHeader(std::string_view text) {
  CsvHeader best;
  for (const std::string_view line : SplitText(text.substr(0, 4096), "\r\n")) {
    if (best.columns > 0 && line.find("://") != std::string::npos) break;
    if (line.starts_with('#') || line.find("://") != std::string::npos) continue;
    for (const char delimiter : {',', ';', '\t', '|'}) {
      const std::vector<std::string_view> names = SplitText(line, {&delimiter, 1});
      const std::vector<std::string> cells(names.begin(), names.end());
      if (cells.size() > best.columns && CsvLayout(cells).HasAddresses()) {
        const std::size_t line_start = text.find_last_of("\r\n", line.data() - text.data()) + 1;
        best = {line_start, delimiter, cells.size()};
      }
    }
  }
  return best;
}

}  // namespace

std::optional<List> ReadCsvList(std::string_view text) {
  const CsvHeader header = FindCsvHeader(text);
  if (header.columns == 0) return std::nullopt;
  List list{.format = "CSV"};
  std::optional<CsvLayout> layout;
  ReadCsv(text.substr(header.offset), header.delimiter, [&](CsvRow row) {
    if (layout) {
      list.Add(layout->EntryOf(row));
    } else {
      list.bookmarks = layout.emplace(row).IsOfBookmarks();
    }
  });
  return list;
}

}  // namespace amble
