#include "app/exports/trust_file.h"

#include "app/addresses.h"
#include "app/exports/export_file.h"
#include "app/trust/scores.h"
#include "catalog/csv.h"

namespace amble {
namespace {

// Far past any real count, and far from overflowing.
constexpr std::int64_t kLargestTotal = 1'000'000'000'000'000;

std::string_view SignalName(std::size_t signal) {
  return signal == kReadingDepth ? "depth" : kEventKindNames.all.at(signal);
}

Evidence ImportedEvidence(const Request& row) {
  Evidence evidence{.last_at = std::min(row.Time("last_at"), row.now()),
                    .read_ms = row.Integer("read_ms", 0, kLargestTotal)};
  for (std::size_t kind = 0; kind < kEventKinds; ++kind) {
    evidence.counts[kind] =
        row.Object("events").FindInteger(kEventKindNames.all[kind], 0, kLargestTotal).value_or(0);
  }
  const Request signals = row.Object("signals");
  for (std::size_t i = 0; i < kSignals; ++i) {
    if (signals.Has(SignalName(i)))
      evidence.signals[i] = signals.Number(SignalName(i), 0, kLargestTotal);
  }
  return evidence;
}

}  // namespace

std::string TrustAsJson(Core& core, Millis now) {
  ExportWriter file("trust");
  file.BeginList("trust");
  for (Json& row : AllTrust(core, now)) {
    const Signals signals =
        ReadTrustSite(core.db(), row["site"].get<std::string>()).evidence.signals;
    row.erase("circle");
    row["signals"] = Json::object();
    for (std::size_t i = 0; i < kSignals; ++i) {
      if (signals[i] > 0) row["signals"][SignalName(i)] = signals[i];
    }
    file.Row(row);
  }
  file.EndList();
  return std::move(file).Finish();
}

std::string TrustAsCsv(Core& core, Millis now) {
  std::vector<std::string> cells{"site", "score", "estimate", "rating", "read_ms"};
  cells.insert(cells.end(), kEventKindNames.all.begin(), kEventKindNames.all.end());
  std::string text = CsvLine(cells);
  for (const Json& row : AllTrust(core, now)) {
    cells = {row["site"], ToText(row["score"]), ToText(row["estimate"]),
             row["rating"].is_null() ? "" : ToText(row["rating"]), ToText(row["read_ms"])};
    for (const std::string_view kind : kEventKindNames.all) {
      cells.push_back(std::to_string(row["events"].value(std::string(kind), std::int64_t{0})));
    }
    text += CsvLine(cells);
  }
  return text;
}

std::size_t ImportTrust(Core& core, const Request& file) {
  const Json& rows = file.List("trust", kMostExportRows);
  for (const Json& fields : rows) {
    const Request row(fields, file.now());
    const std::string site = HostSite(RequireAddress(row.Text("site")));
    ImportEvidence(core.db(), site, ImportedEvidence(row), file.now());
    const auto rating = row.FindInteger("rating", kLowestRating, kHighestRating);
    if (rating && !ReadTrustSite(core.db(), site).rating) SetRating(core.db(), site, rating);
  }
  return rows.size();
}

}  // namespace amble
