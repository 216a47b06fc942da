#include "app/catalog/importer.h"

#include <algorithm>

#include "catalog/categories.h"
#include "store/catalog/fetches.h"
#include "store/revisions.h"

namespace amble {
namespace {

// A file with more sites than this and no categories for them is someone else's list.
constexpr std::ptrdiff_t kMostOwnUnsorted = 1000;

}  // namespace

CategoryFinder::CategoryFinder(Database& db) : db_(db) {
  for (const auto& [id, name] : ReadCategoryNames(db)) {
    if (!name.empty()) by_key_[CategoryKey(name)] = id;
  }
}

CategoryId CategoryFinder::Ensure(const std::string& name, CategoryId pool) {
  const auto [spelling, is_new] = by_spelling_.try_emplace(name);
  if (const std::string key = is_new ? CategoryKey(name) : ""; !key.empty()) {
    CategoryId& id = by_key_[key];
    if (id == 0) id = EnsureCategory(db_, CategoryName(name));
    spelling->second = id;
  }
  return spelling->second == 0 ? pool : spelling->second;
}

Site SiteOfCandidate(Database& db, const Candidate& candidate) {
  std::optional<Site> site;
  // Reading a feed may have renamed its site.
  if (!candidate.feed.empty()) site = FindSiteByFeed(db, candidate.feed);
  if (site) return *site;
  site = FindSite(db, candidate.site);
  const std::string name = site ? NameBeside(candidate, site->feed) : candidate.site;
  // Blocking a host covers the sections that come later.
  const bool blocked = site && site->blocked;
  if (name != candidate.site) site = FindSite(db, name);
  return site.value_or(Site{.name = name,
                            .url = candidate.url,
                            .title = candidate.title,
                            .listed = false,
                            .blocked = blocked,
                            .feed = candidate.feed,
                            .provisional = candidate.provisional});
}

Importer::Importer(Database& db, Source source, std::int64_t part)
    : db_(db),
      source_(std::move(source)),
      part_(part),
      categories_(db),
      pool_(source_.is_public || source_.kind == SourceKind::kList ? kListUnsorted : kOwnUnsorted) {
}

ImportCounts Importer::AddAll(Candidates& candidates, const std::set<std::string>& ticked) {
  const auto is_unsorted = [](const Candidate& candidate) { return candidate.category.empty(); };
  if (!candidates.bookmarks &&
      std::ranges::count_if(candidates.sites, is_unsorted) > kMostOwnUnsorted) {
    pool_ = kListUnsorted;
  }
  for (const Candidate& candidate : candidates.sites) {
    const Site site = SiteOfCandidate(db_, candidate);
    if (site.blocked) candidates.Skip("blocked", site.name);
    if (site.listed) {
      Claim(site, candidate);
    } else if (!candidates.bookmarks || ticked.contains(candidate.site)) {
      Admit(site, candidate);
    } else if (!site.blocked) {
      Wait(candidate, candidates);
    }
  }
  if (counts_.changed) NoteInputsChanged(db_);
  return counts_;
}

void Importer::Add(const Candidate& candidate) {
  const Site site = SiteOfCandidate(db_, candidate);
  site.listed ? Claim(site, candidate) : Admit(site, candidate);
  NoteInputsChanged(db_);
}

std::vector<SiteId> Importer::SortedSites() const {
  std::vector<SiteId> sorted = sites_;
  std::ranges::sort(sorted);
  return sorted;
}

void Importer::Admit(Site site, const Candidate& candidate) {
  site.listed = site.imported = true;
  site.category = categories_.Ensure(candidate.category, pool_);
  site.bookmarked |= source_.kind == SourceKind::kBookmarks;
  site.is_public = MayBePublic(site, candidate);
  if (site.id == 0) {
    site.id = InsertSite(db_, site);
  } else {
    if (site.feed.empty()) site.feed = candidate.feed;
    UpdateSite(db_, site);
  }
  if (source_.kind == SourceKind::kBookmarks) RemoveWaitingSite(db_, source_.id, candidate.site);
  counts_.added += !site.blocked;
  counts_.changed = true;
  Link(site.id, std::nullopt);
}

void Importer::Claim(Site known, const Candidate& candidate) {
  const Site before = known;
  const bool is_unsorted = known.category == kListUnsorted ||
                           (known.category == kOwnUnsorted && !candidate.category.empty());
  if (known.imported && is_unsorted) known.category = categories_.Ensure(candidate.category, pool_);
  known.is_public |= MayBePublic(known, candidate);
  known.bookmarked |= source_.kind == SourceKind::kBookmarks;
  // A stranger's list does not get to fill a known site with posts from elsewhere.
  const bool may_give_feed = candidate.provisional || source_.kind != SourceKind::kList;
  // Friends hear of a public site's posts, and a feed from the user's own file may be a paid one.
  if (known.feed.empty() && may_give_feed && (source_.is_public || !known.is_public)) {
    known.feed = candidate.feed;
  }
  if (known.feed != before.feed) ResetFetchOfSite(db_, known.id);
  if (known != before) {
    UpdateSite(db_, known);
    counts_.changed = true;
  }
  counts_.known += !known.blocked;
  Link(known.id, known.category == before.category ? std::nullopt : std::optional(before.category));
}

void Importer::Wait(const Candidate& candidate, Candidates& candidates) {
  if (candidate.is_private_address) return candidates.Skip("a private address", candidate.site);
  if (const auto id = InsertWaitingSite(db_, {.source = source_.id,
                                              .name = candidate.site,
                                              .url = candidate.url,
                                              .title = candidate.title,
                                              .category = candidate.category})) {
    SaveFetch(db_, {.purpose = FetchPurpose::kBookmark, .owner = *id, .url = candidate.url});
    counts_.changed = true;
  }
  if (IsWaiting(db_, source_.id, candidate.site)) {
    ++counts_.waiting;
  } else {
    candidates.Skip("no public feed was found", candidate.site);
  }
}

bool Importer::MayBePublic(const Site& site, const Candidate& candidate) const {
  const bool has_own_feed = !site.is_public && !site.feed.empty() && site.feed != candidate.feed;
  return source_.is_public && !site.bookmarked && !candidate.is_private_address && !has_own_feed;
}

void Importer::Link(SiteId site, std::optional<CategoryId> former_category) {
  counts_.changed |= LinkSite(db_, {source_.id, part_}, site, former_category);
  sites_.push_back(site);
}

}  // namespace amble
