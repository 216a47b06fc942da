#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace amble {

using CsvRow = std::span<const std::string>;

// Calls `on_row` for each row that holds anything, with its cells trimmed.
// Throws an Error if a quotation mark is never closed.
void ReadCsv(std::string_view text, char delimiter, const std::function<void(CsvRow)>& on_row);

// One row with its line ending. A cell that a spreadsheet would run as a formula gets an
// apostrophe in front, which ReadCsv takes off again. Numbers are left alone.
std::string CsvLine(CsvRow cells);

inline std::string CsvLine(std::initializer_list<std::string> cells) {
  return CsvLine(CsvRow(cells.begin(), cells.size()));
}

}  // namespace amble
