#pragma once

#include <string>

#include "base/time.h"
#include "store/trust/events.h"

namespace amble {

struct Forgotten {
  int events = 0;
  int views = 0;
};

// Each removes events and history, has the learner unlearn them, and makes a scrub due. The catalog
// and the settings stay. `url` is the address as events keep it; `drawn_url` as history may.
Forgotten ForgetPage(Database& db, const std::string& url, const std::string& drawn_url,
                     Millis now);
Forgotten ForgetSite(Database& db, const std::string& site, Millis now);
Forgotten ForgetTimes(Database& db, Millis from, Millis to, Millis now);
Forgotten ForgetEverything(Database& db, Millis now);

// The end of each: sums these sites' events afresh, drops rows that describe nothing any more, and
// makes a scrub due.
void FinishForgetting(Database& db, const std::vector<TrustSiteId>& touched, Millis now);

// Deleted rows linger in free pages, the search indexes and the journal, so this rewrites them all.
// Call it outside any transaction.
void EraseDeletedRows(Database& db);

// If something was forgotten, does so and replaces the backups, which hold it too.
void ScrubIfDue(Database& db, const std::filesystem::path& folder, Millis now);

}  // namespace amble
