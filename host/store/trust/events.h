#pragma once

#include <span>
#include <string>
#include <vector>

#include "store/database.h"
#include "trust/evidence.h"

namespace amble {

using TrustSiteId = std::int64_t;

struct PageEvent {
  std::int64_t id = 0;  // The StableHash of the sender's id.
  std::string site;
  std::string url;
  std::string title;
  Event event;
};

// Passes over ids that have been seen before. Returns how many were new.
int RecordEvents(Database& db, std::span<const PageEvent> events, Millis now);

// The evidence from a site's events between two moments, as of the later one.
Evidence EvidenceBetween(Database& db, std::string_view site, Millis from, Millis to);

// Sums a site's evidence afresh, after some of its events were removed.
void RecountSite(Database& db, TrustSiteId site, Millis now);

// Keeps only their sites' totals of the pages last seen before `before`. Returns how many.
int FoldPages(Database& db, Millis before, Millis now);

// Raises a site's evidence to at least `evidence`, so that a second import changes nothing.
void ImportEvidence(Database& db, std::string_view site, const Evidence& evidence, Millis now);

void SetRating(Database& db, std::string_view site, std::optional<int> rating);

}  // namespace amble
