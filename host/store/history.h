#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "store/searches.h"

namespace amble {

struct HistoryRow {
  ViewId view = 0;
  Millis at = 0;
  std::string url;
  std::string title;
  std::string site;
  std::string category;
  Verdict verdict = Verdict::kSkipped;
};

struct HistoryFilter {
  bool approved_only = false;
  std::string text;  // Part of the title or the address.
  std::optional<ViewId> before;
  std::int64_t limit = INT64_MAX;
};

// Newest first.
std::vector<HistoryRow> ReadHistory(Database& db, const HistoryFilter& filter);

struct DayTotals {
  Millis day = 0;
  int pages = 0;
  int approvals = 0;
};

// Counts only the pages that Next drew. Days without any are left out.
std::vector<DayTotals> ReadDayTotals(Database& db, Millis from, Millis to);

std::int64_t CountViews(Database& db);
std::int64_t CountApprovals(Database& db);

}  // namespace amble
