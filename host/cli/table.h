#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"

namespace amble {

// Replaces control characters, with which a stranger's title could command the terminal.
std::string Printable(std::string_view text);

std::string Percent(double share);

// "1 site", "2 sites".
std::string Counted(std::int64_t count, std::string_view noun);

// In the local time zone, to the minute.
std::string LocalTime(Millis moment);

// Prints aligned columns. Put free text last, since other scripts' widths vary.
class Table {
 public:
  // A heading that starts with ">" aligns its column to the right.
  explicit Table(std::vector<std::string> headings);

  void Add(std::vector<std::string> cells);

  // Prints `if_empty` instead when there are no rows.
  void Print(std::string_view if_empty = "") const;

 private:
  std::vector<bool> right_aligned_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace amble
