#include <utility>

#include "base/text.h"
#include "catalog/categories.h"
#include "catalog/csv_header.h"
#include "catalog/text_formats.h"

namespace amble {
namespace {

// The names of each column, best first, as CsvColumn takes them.
constexpr std::string_view kUrlColumns =
    "url|urls|link|href|uri|htmlurl|siteurl|websiteurl|channelurl|homepage|website|webaddress|"
    "address|site|domain";
constexpr std::string_view kFeedColumns = "feedurl|xmlurl|rssurl|feed|rss";
// Pocket's, Instapaper's and Raindrop's, among others. A password manager's export must not
// become a list of sites to visit either.
constexpr std::string_view kBookmarkColumns =
    "timeadded|dateadded|selection|excerpt|cover|password|loginpassword";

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
    ListEntry entry{.url = WithScheme(url_.In(row)),
                    .title = std::string(title_.In(row)),
                    .category = std::string(category_.In(row)),
                    // Pocket joins tags with bars, and Instapaper as a JSON array.
                    .tags = SplitTags(tags_.In(row), "|,;[]\""),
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

}  // namespace

std::optional<List> ReadCsvList(std::string_view text) {
  const CsvHeader header =
      FindCsvHeader(text, [](CsvRow row) { return CsvLayout(row).HasAddresses(); });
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
