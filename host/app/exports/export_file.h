#pragma once

#include <string>
#include <string_view>

#include "base/request.h"

namespace amble {

// The frame of a JSON export (schema/exports.json).

inline constexpr int kExportFormat = 1;
inline constexpr std::size_t kMostExportRows = 2'000'000;

// Writes a large object one row to a line, without holding a tree of it in memory.
class ExportWriter {
 public:
  explicit ExportWriter(std::string_view what);

  void Field(std::string_view key, const Json& value);
  void BeginList(std::string_view key);
  void Row(const Json& row);
  void EndList();
  std::string Finish() &&;

 private:
  std::string text_;
};

}  // namespace amble
