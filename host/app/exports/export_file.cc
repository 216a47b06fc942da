#include "app/exports/export_file.h"

#include <fmt/core.h>

namespace amble {

ExportWriter::ExportWriter(std::string_view what)
    : text_(fmt::format(R"({{"amble_export": "{}", "format": {})", what, kExportFormat)) {}

void ExportWriter::Field(std::string_view key, const Json& value) {
  text_ += fmt::format(",\n\"{}\": {}", key, ToText(value));
}

void ExportWriter::BeginList(std::string_view key) { text_ += fmt::format(",\n\"{}\": [", key); }

void ExportWriter::Row(const Json& row) {
  text_ += text_.ends_with('[') ? "\n" : ",\n";
  text_ += ToText(row);
}

void ExportWriter::EndList() { text_ += "\n]"; }

std::string ExportWriter::Finish() && { return std::move(text_ += "}\n"); }

}  // namespace amble
