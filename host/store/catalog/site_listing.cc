#include "store/catalog/site_listing.h"

namespace amble {

std::vector<SiteId> SelectSites(Database& db, const SiteFilter& filter, Millis now) {
  const std::vector<SiteId> selected = db.List<SiteId>(
      "SELECT id FROM sites WHERE blocked = ?1 AND (listed OR blocked) "
      "AND (NOT ?2 OR rest_until > ?3) "
      "AND (?4 = '' OR instr(name, lower(?4)) OR instr(lower(title), lower(?4))) "
      "AND (?5 IS NULL OR category_id IN "
      "(SELECT id FROM categories WHERE name = ?5 OR (name IS NULL AND ?5 = ''))) ORDER BY id",
      filter.selection == SiteSelection::kBlocked, filter.selection == SiteSelection::kResting, now,
      filter.text, filter.category);
  // Two scans, each in the order on disk, beat one that jumps between the index and the table.
  std::vector<bool> is_selected(selected.empty() ? 0 : selected.back() + 1);
  for (const SiteId id : selected) is_selected[id] = true;
  std::vector<SiteId> sites = db.List<SiteId>("SELECT id FROM sites ORDER BY name");
  std::erase_if(sites, [&](SiteId id) { return id >= is_selected.size() || !is_selected[id]; });
  return sites;
}

Health HealthOf(Database& db, SiteId site, Millis now) {
  bool rests = false;
  bool has_failed = false;
  bool has_answered = false;
  db.Query(
        "SELECT rest_until > ?2, failures > 0, EXISTS (SELECT 1 FROM views WHERE site_id = ?1) "
        "OR EXISTS (SELECT 1 FROM posts WHERE site_id = ?1) FROM sites WHERE id = ?1",
        site, now)
      .Next(rests, has_failed, has_answered);
  if (rests) return Health::kResting;
  if (has_failed) return Health::kFailing;
  return has_answered ? Health::kOk : Health::kUnchecked;
}

std::vector<CategorySize> CategorySizes(Database& db) {
  std::vector<CategorySize> sizes;
  Rows rows = db.Query(
      "SELECT name, size FROM (SELECT category_id, count(*) AS size FROM sites "
      "WHERE listed AND NOT blocked GROUP BY category_id) "
      "CROSS JOIN categories ON id = category_id WHERE name IS NOT NULL ORDER BY name");
  for (CategorySize size; rows.Next(size.name, size.sites);) sizes.push_back(size);
  return sizes;
}

}  // namespace amble
