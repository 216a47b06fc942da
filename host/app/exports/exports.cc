#include "app/exports/exports.h"

#include <fmt/format.h>

#include "app/catalog/sites.h"
#include "app/exports/export_file.h"
#include "app/exports/likes_file.h"
#include "app/exports/strategy_file.h"
#include "app/exports/trust_file.h"
#include "base/bytes.h"

namespace amble {
namespace {

struct ExportKind {
  std::string_view what;
  std::string_view format;
  std::string_view media_type;
  std::string (*write)(Core&, Millis);
};

// The first of each `what` is its usual format.
constexpr auto kExportKinds = std::to_array<ExportKind>({
    {"strategy", "json", "application/json", StrategyAsJson},
    {"strategy", "csv", "text/csv", StrategyAsCsv},
    {"trust", "json", "application/json", TrustAsJson},
    {"trust", "csv", "text/csv", TrustAsCsv},
    {"likes", "html", "text/html", LikesAsHtml},
    {"catalog", "opml", "text/x-opml", CatalogAsOpml},
});

constexpr std::array<std::string_view, 4> kExportSubjects{"strategy", "trust", "likes", "catalog"};

const ExportKind& ChooseExport(const Request& request) {
  const std::string_view what = kExportSubjects.at(request.ChoiceIndex("what", kExportSubjects));
  std::vector<std::string_view> formats;
  for (const ExportKind& kind : kExportKinds) {
    if (kind.what != what) continue;
    if (kind.format == request.TextOr("format", kind.format)) return kind;
    formats.push_back(kind.format);
  }
  throw Error(ErrorCode::kBadValue,
              fmt::format("The {} can be exported as {}.", what, fmt::join(formats, " or ")));
}

}  // namespace

Json OnExport(Core& core, const Request& request) {
  const ExportKind& kind = ChooseExport(request);
  Json file{{"name", fmt::format("amble-{}.{}", kind.what, kind.format)},
            {"media_type", kind.media_type}};
  file["text"] = kind.write(core, request.now());
  return file;
}

bool IsAmbleExport(std::string_view text) {
  return IsLikesFile(text) || text.find("\"amble_export\"") != std::string_view::npos;
}

std::size_t ImportExport(Core& core, std::string_view text, Millis now) {
  if (!IsAmbleExport(text)) {
    throw Error(ErrorCode::kBadFile,
                "This file is not one of Amble's exports. Import other bookmarks and lists into "
                "the catalog.");
  }
  if (IsLikesFile(text)) return ImportLikes(core, text, now);
  const Json fields = ParseJson(text, ErrorCode::kBadFile, {.values = 5 * kMostExportRows});
  const Request file(fields, now);
  if (file.Integer("format") > kExportFormat) {
    throw Error(ErrorCode::kBadFile, "A newer Amble wrote this export. Update Amble to import it.");
  }
  return (file.Text("amble_export") == "trust" ? ImportTrust : ImportStrategy)(core, file);
}

Json OnImportLearned(Core& core, const Request& request) {
  return {{"count", ImportExport(core, FromBase64(request.Text("data")), request.now())}};
}

}  // namespace amble
