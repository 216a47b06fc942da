#include "store/trust/blackouts.h"

#include <algorithm>

#include "base/bytes.h"
#include "catalog/url.h"

namespace amble {
namespace {

// Short enough that a guessed name proves little, long enough to spare other sites' late events.
std::int64_t SubjectCode(std::string_view subject) {
  return subject.empty() ? 0 : 1 + (StableHash(subject) & 0xFFFFFF);
}

}  // namespace

void AddBlackout(Database& db, std::string_view subject, Millis from, Millis to) {
  db.Run("INSERT INTO blackouts VALUES (?, ?, ?)", SubjectCode(subject), from, to);
}

void BeginPause(Database& db, Millis now) { AddBlackout(db, "", now, kEndOfTime); }

void EndPause(Database& db, Millis now) {
  db.Run("UPDATE blackouts SET to_at = ? WHERE to_at = ?", now - 1, kEndOfTime);
}

bool IsBlackedOut(Database& db, const PageEvent& event, Millis now) {
  // A blackout that ends well after now was made by a clock that ran ahead. It must not turn away
  // what the user is doing at this moment.
  const bool is_fresh = now - event.event.at < kMinute;
  return db
      .Query(
          "SELECT 1 FROM blackouts WHERE subject IN (0, ?1, ?2, ?5) AND to_at BETWEEN ?3 AND ?4 "
          "AND from_at <= ?3",
          SubjectCode(event.site), SubjectCode(event.url), event.event.at,
          is_fresh ? now + kDay : kEndOfTime, SubjectCode(CatalogSite(RequireUrl(event.url))))
      .Next();
}

bool WasForgotten(Database& db, std::initializer_list<std::string_view> subjects, Millis at) {
  return std::ranges::any_of(subjects, [&](std::string_view subject) {
    return !subject.empty() && db.Query("SELECT 1 FROM blackouts WHERE subject = ? AND to_at >= ?",
                                        SubjectCode(subject), at)
                                   .Next();
  });
}

bool IsTimeBlackedOut(Database& db, Millis at) {
  return db.Query("SELECT 1 FROM blackouts WHERE subject = 0 AND ? BETWEEN from_at AND to_at", at)
      .Next();
}

}  // namespace amble
