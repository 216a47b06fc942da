#include "cli/table.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <iostream>

namespace amble {
namespace {

std::size_t CountCharacters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string Printable(std::string_view text) {
  std::string printable;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    // U+0080 to U+009F are controls too.
    const bool ends_wide_control = code >= 0x80 && code <= 0x9F && printable.ends_with('\xC2');
    if (ends_wide_control) printable.pop_back();
    printable += code < 0x20 || code == 0x7F || ends_wide_control ? ' ' : byte;
  }
  return printable;
}

std::string Percent(double share) {
  return fmt::format("{:.{}f}%", 100 * share, share > 0 && share < 0.001 ? 4 : 2);
}

std::string Counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string LocalTime(Millis moment) {
  return fmt::format("{:%Y-%m-%d %H:%M}",
                     fmt::localtime(static_cast<std::time_t>(moment / kSecond)));
}

Table::Table(std::vector<std::string> headings) {
  for (std::string& heading : headings) {
    right_aligned_.push_back(heading.starts_with('>'));
    if (right_aligned_.back()) heading.erase(0, 1);
  }
  Add(std::move(headings));
}

void Table::Add(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = Printable(cell);
  cells.resize(right_aligned_.size());
  rows_.push_back(std::move(cells));
}

void Table::Print(std::string_view if_empty) const {
  if (rows_.size() == 1) {
    if (!if_empty.empty()) std::cout << if_empty << '\n';
    return;
  }
  std::vector<std::size_t> widths(right_aligned_.size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], CountCharacters(row[i]));
    }
  }
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - CountCharacters(row[i]), ' ');
      line += (right_aligned_[i] ? padding + row[i] : row[i] + padding) + "  ";
    }
    std::cout << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

}  // namespace amble
