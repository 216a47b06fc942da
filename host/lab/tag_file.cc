#include "lab/tag_file.h"

#include <fmt/format.h>

#include <optional>

#include "base/error.h"
#include "catalog/csv_header.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

struct TagColumns {
  explicit TagColumns(CsvRow header)
      : user(header, "user|userid|username"),
        site(header, "site|siteid|website|domain|url"),
        tag(header, "tag|tagid|topic") {}

  static bool AreIn(CsvRow header) {
    const TagColumns columns(header);
    return columns.user.exists() && columns.site.exists() && columns.tag.exists();
  }

  CsvColumn user;
  CsvColumn site;
  CsvColumn tag;
};

}  // namespace

std::vector<Tagging> ReadTaggings(std::string_view bytes) {
  const std::string text = DecodeText(bytes, "UTF-8");
  RequireUtf8(text, bytes);
  const CsvHeader header = FindCsvHeader(text, TagColumns::AreIn);
  if (header.columns == 0) {
    throw Error(ErrorCode::kBadFile,
                "A tag file needs a heading row that names the columns user, site and tag.");
  }

  std::vector<Tagging> taggings;
  std::optional<TagColumns> columns;
  ReadCsv(std::string_view(text).substr(header.offset), header.delimiter, [&](CsvRow row) {
    if (!columns) {
      columns.emplace(row);
      return;
    }
    const Tagging& tagging = taggings.emplace_back(Tagging{FoldedText(columns->user.In(row)),
                                                           FoldedText(columns->site.In(row)),
                                                           FoldedText(columns->tag.In(row))});
    if (tagging.user.empty() || tagging.site.empty() || tagging.tag.empty()) {
      throw Error(ErrorCode::kBadFile,
                  fmt::format("Row {} below the heading lacks a user, a site or a tag: {}",
                              taggings.size(), CleanText(fmt::to_string(fmt::join(row, ", ")))));
    }
  });
  if (taggings.empty()) throw Error(ErrorCode::kBadFile, "The tag file has only its heading.");
  return taggings;
}

}  // namespace amble
