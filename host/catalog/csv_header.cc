#include "catalog/csv_header.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/text.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

// "timeadded" for "Time Added" and "time_added".
std::string ColumnName(std::string_view cell) {
  std::string name = FoldedText(cell.substr(0, 64));
  std::erase_if(name, [](unsigned char c) { return c < 0x80 && !std::isalnum(c); });
  return name;
}

}  // namespace

CsvColumn::CsvColumn(CsvRow header, std::string_view names) {
  std::vector<std::string> present(header.size());
  std::transform(header.begin(), header.end(), present.begin(), ColumnName);
  for (const std::string_view name : SplitText(names, "|")) {
    const auto found = std::find(present.begin(), present.end(), name);
    if (found != present.end() && !exists()) index_ = found - present.begin();
  }
}

CsvHeader FindCsvHeader(std::string_view text, const std::function<bool(CsvRow)>& is_header) {
  CsvHeader best;
  for (const std::string_view line : SplitText(text.substr(0, 4096), "\r\n")) {
    if (best.columns > 0 && line.find("://") != std::string::npos) break;
    if (line.starts_with('#') || line.find("://") != std::string::npos) continue;
    for (const char delimiter : {',', ';', '\t', '|'}) {
      const std::vector<std::string_view> names = SplitText(line, {&delimiter, 1});
      const std::vector<std::string> cells(names.begin(), names.end());
      if (cells.size() > best.columns && is_header(cells)) {
        const std::size_t line_start = text.find_last_of("\r\n", line.data() - text.data()) + 1;
        best = {line_start, delimiter, cells.size()};
      }
    }
  }
  return best;
}

}  // namespace amble
