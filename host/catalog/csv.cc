#include "catalog/csv.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "catalog/limits.h"

namespace amble {
namespace {

// Also one that has apostrophes in front already, so that taking one off is never a mistake.
bool IsFormula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of("' \t\r\n");
  if (start == std::string::npos || cell.find_first_of("=+-@", start) != start) return false;
  double number = 0;
  return std::from_chars(cell.begin(), cell.end(), number).ptr != cell.end();
}

// What libcsv has handed over so far. Exceptions must not cross it, so rows wait here.
struct PendingRows {
  std::vector<std::string> cells;
  std::vector<std::size_t> ends;

  static void AddCell(void* data, std::size_t size, void* self) {
    std::string_view cell = Trimmed({static_cast<const char*>(data), size});
    if (cell.starts_with('\'') && IsFormula(cell.substr(1))) cell.remove_prefix(1);
    static_cast<PendingRows*>(self)->cells.emplace_back(cell);
  }

  static void EndRow(int /*terminator*/, void* self) {
    auto& rows = *static_cast<PendingRows*>(self);
    rows.ends.push_back(rows.cells.size());
  }

  // Returns how many rows there were.
  std::size_t Deliver(const std::function<void(CsvRow)>& on_row) {
    std::size_t start = 0;
    for (const std::size_t end : ends) {
      const CsvRow row(cells.data() + start, end - start);
      if (std::any_of(row.begin(), row.end(), [](const auto& cell) { return !cell.empty(); })) {
        on_row(row);
      }
      start = end;
    }
    cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(start));
    RequireAtMost(cells.size(), kMaxCsvColumns, "columns");
    return std::exchange(ends, {}).size();
  }
};

}  // namespace

void ReadCsv(std::string_view text, char delimiter, const std::function<void(CsvRow)>& on_row) {
  constexpr std::size_t kChunkBytes = 1 << 14;
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, delimiter);
  csv_set_blk_size(&parser, text.size() + 1);  // Its buffer grows in equal steps: take just one.
  csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' '; });

  PendingRows pending;
  std::size_t rows = 0;
  for (std::size_t start = 0; start < text.size(); start += kChunkBytes) {
    const std::string_view chunk = text.substr(start, kChunkBytes);
    csv_parse(&parser, chunk.data(), chunk.size(), PendingRows::AddCell, PendingRows::EndRow,
              &pending);
    rows += pending.Deliver(on_row);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, PendingRows::AddCell, PendingRows::EndRow, &pending) != 0) {
    throw Error(ErrorCode::kBadFile,
                fmt::format("Row {} opens a quotation mark that is never closed.", rows + 1));
  }
  pending.Deliver(on_row);
}

std::string CsvLine(CsvRow cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    const std::string text = IsFormula(cell) ? "'" + cell : cell;
    // Some spreadsheets split on semicolons and tabs too.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
      line += text;
      continue;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    line += quoted;
  }
  return line + "\n";
}

}  // namespace amble
