#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "catalog/candidates.h"
#include "store/catalog/sites.h"
#include "store/catalog/sources.h"

namespace amble {

// Finds categories by name, however it is spelled, and makes those that are new.
class CategoryFinder {
 public:
  explicit CategoryFinder(Database& db);

  // Gives `pool` for an empty name.
  CategoryId Ensure(const std::string& name, CategoryId pool);

 private:
  Database& db_;
  std::unordered_map<std::string, CategoryId> by_key_;
  std::unordered_map<std::string, CategoryId> by_spelling_;
};

// The row that a candidate already has, in the catalog or not. Where there is none, the result has
// id 0 and is the row to insert.
Site SiteOfCandidate(Database& db, const Candidate& candidate);

struct ImportCounts {
  std::size_t added = 0;
  std::size_t known = 0;
  std::size_t waiting = 0;
  bool changed = false;
};

// Brings one file's sites into the catalog, inside the caller's transaction.
class Importer {
 public:
  Importer(Database& db, Source source, std::int64_t part = 0);

  // Of bookmarks only the `ticked` sites join at once. The others wait for a public feed.
  ImportCounts AddAll(Candidates& candidates, const std::set<std::string>& ticked);

  void Add(const Candidate& candidate);

  // The sites that were added or known.
  std::vector<SiteId> SortedSites() const;

 private:
  void Admit(Site site, const Candidate& candidate);
  void Claim(Site known, const Candidate& candidate);
  void Wait(const Candidate& candidate, Candidates& candidates);
  bool MayBePublic(const Site& site, const Candidate& candidate) const;
  void Link(SiteId site, std::optional<CategoryId> former_category);

  Database& db_;
  Source source_;
  std::int64_t part_;
  CategoryFinder categories_;
  CategoryId pool_;
  ImportCounts counts_;
  std::vector<SiteId> sites_;
};

}  // namespace amble
