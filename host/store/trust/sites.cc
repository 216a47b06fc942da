#include "store/trust/sites.h"

#include "store/trust/evidence_blob.h"

#define SELECT_TRUST_SITES "SELECT id, name, rating, evidence FROM trust_sites "

namespace amble {
namespace {

bool NextTrustSite(Rows& rows, TrustSite& site) {
  Blob evidence;
  if (!rows.Next(site.id, site.name, site.rating, evidence)) return false;
  site.evidence = UnpackEvidence(evidence);
  return true;
}

}  // namespace

std::string MatchExpression(const std::vector<std::string>& words) {
  std::string expression;
  for (const std::string& word : words) {
    expression += " \"";
    for (const char c : word) expression += c == '"' || c == '\0' ? ' ' : c;
    expression += '"';
  }
  // The start of a very short word would match most of the index.
  return words.back().size() >= 3 ? expression + '*' : expression;
}

TrustSite ReadTrustSite(Database& db, std::string_view name) {
  TrustSite site{.name = std::string(name)};
  Rows rows = db.Query(SELECT_TRUST_SITES "WHERE name = ?", name);
  NextTrustSite(rows, site);
  return site;
}

std::vector<TrustSite> RatedSites(Database& db) {
  std::vector<TrustSite> sites;
  Rows rows = db.Query(SELECT_TRUST_SITES
                       "INDEXED BY rated_sites WHERE rating IS NOT NULL "
                       "ORDER BY name");
  for (TrustSite site; NextTrustSite(rows, site);) sites.push_back(site);
  return sites;
}

void ForEachTrustSite(Database& db, std::string_view text,
                      const std::function<void(const TrustSite&)>& visit) {
  Rows rows = db.Query(SELECT_TRUST_SITES "WHERE ?1 = '' OR instr(name, lower(?1))", text);
  for (TrustSite site; NextTrustSite(rows, site);) visit(site);
}

std::vector<TrustPage> PagesOf(Database& db, TrustSiteId site, std::int64_t offset,
                               std::int64_t limit) {
  std::vector<TrustPage> pages;
  Rows rows = db.Query(
      "SELECT id, url, title FROM pages WHERE site_id = ? ORDER BY last_at DESC LIMIT ? OFFSET ?",
      site, limit, offset);
  std::int64_t id = 0;
  for (TrustPage page; rows.Next(id, page.url, page.title); page = {}) {
    Rows events = db.Query("SELECT kind, at, ms, depth FROM events WHERE page_id = ?", id);
    for (Event e; events.Next(e.kind, e.at, e.ms, e.depth);) page.evidence.Add(e);
    pages.push_back(page);
  }
  return pages;
}

std::int64_t CountPages(Database& db, TrustSiteId site) {
  return db.Find<std::int64_t>("SELECT count(*) FROM pages WHERE site_id = ?", site).value();
}

std::vector<PageMatch> MatchPages(Database& db, const std::vector<std::string>& words) {
  std::vector<PageMatch> matches;
  if (words.empty()) return matches;
  Rows rows = db.Query(
      "SELECT pages.url, pages.title, name, -bm25(page_words, 3, 1) FROM page_words "
      "CROSS JOIN pages ON pages.id = page_words.rowid "
      "CROSS JOIN trust_sites ON trust_sites.id = site_id "
      "WHERE page_words MATCH ? ORDER BY page_words.rowid DESC LIMIT ?",
      MatchExpression(words), kMatchesRanked);
  for (PageMatch m; rows.Next(m.url, m.title, m.site, m.relevance);) matches.push_back(m);
  return matches;
}

}  // namespace amble
