#include "store/trust/events.h"

#include "store/trust/evidence_blob.h"

#define SELECT_EVENTS "SELECT kind, at, ms, depth FROM pages JOIN events ON page_id = pages.id "

namespace amble {
namespace {

struct SiteEvidence {
  TrustSiteId id = 0;
  Evidence all;
  Evidence folded;
};

SiteEvidence EnsureTrustSite(Database& db, std::string_view name) {
  Rows rows = db.Query("SELECT id, evidence, folded FROM trust_sites WHERE name = ?", name);
  TrustSiteId id = 0;
  if (Blob all, folded; rows.Next(id, all, folded)) {
    return {id, UnpackEvidence(all), UnpackEvidence(folded)};
  }
  return {.id = db.Insert("INSERT INTO trust_sites (name) VALUES (?)", name)};
}

std::int64_t EnsurePage(Database& db, const PageEvent& event) {
  std::int64_t id = 0;
  std::string title;
  if (!db.Query("SELECT id, title FROM pages WHERE url = ?", event.url).Next(id, title)) {
    id = db.Insert("INSERT INTO pages (site_id, url, title, last_at) VALUES (?, ?, ?, ?)",
                   EnsureTrustSite(db, event.site).id, event.url, event.title, event.event.at);
    db.Run("INSERT INTO page_words (rowid, title, url) VALUES (?, ?, ?)", id, event.title,
           event.url);
    return id;
  }
  db.Run("UPDATE pages SET last_at = ?1 WHERE id = ?2 AND last_at < ?1", event.event.at, id);
  if (!event.title.empty() && event.title != title) {
    db.Run("UPDATE pages SET title = ? WHERE id = ?", event.title, id);
  }
  return id;
}

void AddEvents(Rows rows, Millis now, Evidence& evidence) {
  for (Event event; rows.Next(event.kind, event.at, event.ms, event.depth);) {
    event.at = std::min(event.at, now);
    evidence.Add(event);
  }
}

void SetFolded(Database& db, TrustSiteId site, const Evidence& folded) {
  db.Run("UPDATE trust_sites SET folded = ? WHERE id = ?", PackEvidence(folded), site);
}

// A site is kept for as long as it has a count or a rating.
void SetEvidence(Database& db, TrustSiteId site, const Evidence& evidence) {
  db.Run("UPDATE trust_sites SET evidence = ? WHERE id = ?", PackEvidence(evidence), site);
  if (evidence.IsEmpty()) db.Run("DELETE FROM trust_sites WHERE id = ? AND rating IS NULL", site);
}

void AddToPage(Database& db, const PageEvent& event, std::int64_t page, Millis now) {
  const Event& what = event.event;
  db.Run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", page, event.id, what.at, what.kind,
         what.ms, what.depth);
  SiteEvidence site = EnsureTrustSite(db, event.site);
  // A clock that ran ahead has faded all that came before it.
  if (site.all.last_at > now + kDay) return RecountSite(db, site.id, now);
  site.all.Add(what);
  SetEvidence(db, site.id, site.all);
}

}  // namespace

int RecordEvents(Database& db, std::span<const PageEvent> events, Millis now) {
  // Pages first: a statement with a trigger between two of them would flush the search index.
  std::vector<std::pair<const PageEvent*, std::int64_t>> fresh;
  for (const PageEvent& event : events) {
    if (db.Run("INSERT OR IGNORE INTO event_ids VALUES (?)", event.id) == 0) continue;
    fresh.emplace_back(&event, EnsurePage(db, event));
  }
  for (const auto& [event, page] : fresh) AddToPage(db, *event, page, now);
  return static_cast<int>(fresh.size());
}

Evidence EvidenceBetween(Database& db, std::string_view site, Millis from, Millis to) {
  Evidence evidence;
  AddEvents(db.Query(SELECT_EVENTS "WHERE site_id = (SELECT id FROM trust_sites WHERE name = ?1) "
                                   "AND last_at >= ?2 AND at BETWEEN ?2 AND ?3",
                     site, from, to),
            to, evidence);
  return evidence;
}

void RecountSite(Database& db, TrustSiteId site, Millis now) {
  const auto folded = db.Find<std::string>("SELECT folded FROM trust_sites WHERE id = ?", site);
  Evidence evidence = UnpackEvidence({folded.value()});
  evidence.last_at = std::min(evidence.last_at, now);
  AddEvents(db.Query(SELECT_EVENTS "WHERE site_id = ?", site), now, evidence);
  SetEvidence(db, site, evidence);
}

int FoldPages(Database& db, Millis before, Millis now) {
  for (const auto& name : db.List<std::string>(
           "SELECT name FROM trust_sites WHERE id IN (SELECT site_id FROM pages WHERE last_at < ?)",
           before)) {
    SiteEvidence site = EnsureTrustSite(db, name);
    AddEvents(db.Query(SELECT_EVENTS "WHERE site_id = ? AND last_at < ?", site.id, before), now,
              site.folded);
    SetFolded(db, site.id, site.folded);
  }
  return db.Run("DELETE FROM pages WHERE last_at < ?", before);
}

void ImportEvidence(Database& db, std::string_view site, const Evidence& evidence, Millis now) {
  SiteEvidence known = EnsureTrustSite(db, site);
  known.folded.Add(evidence.Beyond(known.all));
  SetFolded(db, known.id, known.folded);
  RecountSite(db, known.id, now);
}

void SetRating(Database& db, std::string_view site, std::optional<int> rating) {
  const SiteEvidence known = EnsureTrustSite(db, site);
  db.Run("UPDATE trust_sites SET rating = ? WHERE id = ?", rating, known.id);
  SetEvidence(db, known.id, known.all);
}

}  // namespace amble
