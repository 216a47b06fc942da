#include "store/history.h"

#define SELECT_HISTORY(condition)                                                           \
  "SELECT views.id, at, coalesce(approved_url, views.url) AS address, "                     \
  "coalesce(approved_title, views.title) AS heading, sites.name, categories.name, verdict " \
  "FROM views CROSS JOIN sites ON sites.id = site_id "                                      \
  "CROSS JOIN categories ON categories.id = category_id "                                   \
  "WHERE " condition                                                                        \
  " (at, views.id) < (?1, ?2) AND (?3 = '' OR instr(lower(heading || ' ' || address), "     \
  "lower(?3))) "                                                                            \
  "ORDER BY at DESC, views.id DESC LIMIT ?4"

namespace amble {

std::vector<HistoryRow> ReadHistory(Database& db, const HistoryFilter& filter) {
  const auto last = filter.before ? FindView(db, *filter.before) : std::nullopt;
  Rows rows =
      db.Query(filter.approved_only ? SELECT_HISTORY("verdict = 1 AND") : SELECT_HISTORY(""),
               last ? last->at : INT64_MAX, filter.before.value_or(0), filter.text, filter.limit);
  std::vector<HistoryRow> history;
  for (HistoryRow r; rows.Next(r.view, r.at, r.url, r.title, r.site, r.category, r.verdict);) {
    history.push_back(r);
  }
  return history;
}

std::vector<DayTotals> ReadDayTotals(Database& db, Millis from, Millis to) {
  std::vector<DayTotals> days;
  for (Millis day = StartOfUtcDay(from); day <= to; day += kDay) {
    DayTotals totals{.day = day};
    int found_alone = 0;
    db.Query(
          "SELECT (SELECT count(*) FROM views WHERE at >= ?1 AND at < ?2), count(*), "
          "sum(found_alone) FROM views CROSS JOIN searches ON searches.id = search_id "
          "WHERE verdict = 1 AND at >= ?1 AND at < ?2",
          day, day + kDay)
        .Next(totals.pages, totals.approvals, found_alone);
    totals.pages -= found_alone;
    totals.approvals -= found_alone;
    if (totals.pages > 0) days.push_back(totals);
  }
  return days;
}

std::int64_t CountViews(Database& db) {
  return db.Find<std::int64_t>("SELECT count(*) FROM views").value();
}

std::int64_t CountApprovals(Database& db) {
  return db.Find<std::int64_t>("SELECT count(*) FROM views WHERE verdict = 1").value();
}

}  // namespace amble
