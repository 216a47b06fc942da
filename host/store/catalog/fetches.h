#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

using FetchId = std::int64_t;

// What a fetch is for. Its `owner` is the id of a source, a waiting site, a site or a trusted site.
enum class FetchPurpose { kList, kBookmark, kSite, kSuggestion };

enum class FetchStage {
  kHomePage,  // Looking for a feed.
  kUnread,    // A feed or list that has not been read yet.
  kRead,
};

// No fetch is put off for longer, so a later date was set by a clock that ran ahead.
inline constexpr Millis kLongestFetchWait = 30 * kDay;

// An address that the browser fetches when it is due, and what is known of it.
struct Fetch {
  FetchId id = 0;
  FetchPurpose purpose = FetchPurpose::kSite;
  std::int64_t owner = 0;
  std::string url;
  FetchStage stage = FetchStage::kHomePage;
  std::string etag;
  std::string modified;
  int failures = 0;
  std::optional<std::string> error;
  std::optional<Millis> due_at = 0;  // Nothing once it is finished with.

  bool IsDue(Millis now) const {
    return due_at && (*due_at <= now || *due_at > now + kLongestFetchWait);
  }
};

std::optional<Fetch> FindFetch(Database& db, FetchId id);

// The fetches of one owner. Only a list has several.
std::vector<Fetch> FetchesOf(Database& db, FetchPurpose purpose, std::int64_t owner);

// The stored fetch of the same owner, or else `fresh`, which is not stored by this.
Fetch FindOrMakeFetch(Database& db, const Fetch& fresh);

// The lists and waiting sites that are due, lists first.
std::vector<Fetch> DueImportFetches(Database& db, Millis now, std::int64_t limit);

// For a site that has been given another feed: its next fetch starts from that.
void ResetFetchOfSite(Database& db, SiteId site);

// Adds the fetch if its id is 0. Returns the id.
FetchId SaveFetch(Database& db, const Fetch& fetch);

}  // namespace amble
