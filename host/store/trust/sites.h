#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/trust/events.h"

namespace amble {

struct TrustSite {
  TrustSiteId id = 0;
  std::string name;
  std::optional<int> rating;
  Evidence evidence;
};

// A site without events or a rating is blank.
TrustSite ReadTrustSite(Database& db, std::string_view name);
std::vector<TrustSite> RatedSites(Database& db);

// Visits the sites whose name holds `text`.
void ForEachTrustSite(Database& db, std::string_view text,
                      const std::function<void(const TrustSite&)>& visit);

struct TrustPage {
  std::string url;
  std::string title;
  Evidence evidence;
};

// Most recently seen first.
std::vector<TrustPage> PagesOf(Database& db, TrustSiteId site, std::int64_t offset,
                               std::int64_t limit);
std::int64_t CountPages(Database& db, TrustSiteId site);

struct PageMatch {
  std::string url;
  std::string title;
  std::string site;
  double relevance = 0;  // Positive; only comparable within one search.
};

// Quotes each word, so that none is taken for FTS5 syntax.
std::string MatchExpression(const std::vector<std::string>& words);

inline constexpr int kMatchesRanked = 2000;

// The newest kMatchesRanked pages that have all of the words. The last may be a word's start.
std::vector<PageMatch> MatchPages(Database& db, const std::vector<std::string>& words);

}  // namespace amble
