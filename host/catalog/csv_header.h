#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "catalog/csv.h"

namespace amble {

// A column that is known by its heading, however that is capitalised or punctuated.
class CsvColumn {
 public:
  // `names` are in lower case, without punctuation, best first and joined by bars.
  CsvColumn(CsvRow header, std::string_view names);

  bool exists() const { return index_ != std::string::npos; }

  std::string_view In(CsvRow row) const { return index_ < row.size() ? row[index_].c_str() : ""; }

 private:
  std::size_t index_ = std::string::npos;
};

struct CsvHeader {
  std::size_t offset = 0;
  char delimiter = ',';
  std::size_t columns = 0;  // Zero if there is no header.
};

// The widest row above the first address that `is_header` accepts. A title may come before it.
CsvHeader FindCsvHeader(std::string_view text, const std::function<bool(CsvRow)>& is_header);

}  // namespace amble
