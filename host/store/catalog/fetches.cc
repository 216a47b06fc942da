#include "store/catalog/fetches.h"

#include <array>

#define SELECT_FETCHES                                                                           \
  "SELECT id, CASE WHEN source_id THEN 0 WHEN waiting_id THEN 1 WHEN site_id THEN 2 ELSE 3 END " \
  "AS purpose, coalesce(source_id, waiting_id, site_id, trust_site_id), url, stage, etag, "      \
  "modified, failures, error, due_at FROM fetches "

namespace amble {
namespace {

std::vector<Fetch> AllFetches(Rows rows) {
  std::vector<Fetch> fetches;
  for (Fetch f; rows.Next(f.id, f.purpose, f.owner, f.url, f.stage, f.etag, f.modified, f.failures,
                          f.error, f.due_at);) {
    fetches.push_back(f);
  }
  return fetches;
}

}  // namespace

std::optional<Fetch> FindFetch(Database& db, FetchId id) {
  const std::vector<Fetch> found = AllFetches(db.Query(SELECT_FETCHES "WHERE id = ?", id));
  if (found.empty()) return std::nullopt;
  return found.front();
}

std::vector<Fetch> FetchesOf(Database& db, FetchPurpose purpose, std::int64_t owner) {
  static constexpr std::array kQueries{
      SELECT_FETCHES "WHERE source_id = ?", SELECT_FETCHES "WHERE waiting_id = ?",
      SELECT_FETCHES "WHERE site_id = ?", SELECT_FETCHES "WHERE trust_site_id = ?"};
  return AllFetches(db.Query(kQueries.at(static_cast<std::size_t>(purpose)), owner));
}

Fetch FindOrMakeFetch(Database& db, const Fetch& fresh) {
  const std::vector<Fetch> stored = FetchesOf(db, fresh.purpose, fresh.owner);
  return stored.empty() ? fresh : stored.front();
}

std::vector<Fetch> DueImportFetches(Database& db, Millis now, std::int64_t limit) {
  return AllFetches(db.Query(SELECT_FETCHES
                             "WHERE (source_id OR waiting_id) AND (due_at <= ? OR due_at > ?) "
                             "ORDER BY purpose, id LIMIT ?",
                             now, now + kLongestFetchWait, limit));
}

void ResetFetchOfSite(Database& db, SiteId site) {
  db.Run("DELETE FROM fetches WHERE site_id = ?", site);
}

FetchId SaveFetch(Database& db, const Fetch& f) {
  const auto owner_if = [&](FetchPurpose purpose) {
    return f.purpose == purpose ? std::optional(f.owner) : std::nullopt;
  };
  return db.Insert("REPLACE INTO fetches VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   f.id, owner_if(FetchPurpose::kList), owner_if(FetchPurpose::kBookmark),
                   owner_if(FetchPurpose::kSite), owner_if(FetchPurpose::kSuggestion), f.url,
                   f.stage, f.etag, f.modified, f.failures, f.error, f.due_at);
}

}  // namespace amble
