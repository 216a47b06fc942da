#include "store/circles/link_values.h"

#include <algorithm>

#include "catalog/url.h"
#include "store/catalog/sites.h"
#include "store/revisions.h"
#include "store/snapshots.h"
#include "store/trust/events.h"

namespace amble {
namespace {

ItemValue SiteValue(Database& db, std::int64_t row) {
  LinkedSite s;
  Rows rows = db.Query(
      "SELECT sites.name, url, feed, title, categories.name, public, bookmarked, provisional FROM "
      "sites "
      "JOIN categories ON categories.id = category_id WHERE sites.id = ? AND listed "
      // A friend's site is passed on only once the user has approved it.
      "AND (NOT from_friends OR EXISTS (SELECT 1 FROM views WHERE site_id = ?1 AND verdict = 1))",
      row);
  if (!rows.Next(s.name, s.url, s.feed, s.title, s.category, s.is_public, s.bookmarked,
                 s.provisional))
    return {};
  return s;
}

ItemValue BlockValue(Database& db, std::int64_t row) {
  const auto site = FindSite(db, static_cast<SiteId>(row));
  if (!site || !site->blocked) return {};
  return LinkedSite{.name = site->name, .url = site->url};
}

ItemValue SearchValue(Database& db, SearchId row) {
  const auto stored = FindSearch(db, row);
  if (!stored) return {};
  LinkedSearch search{stored->last_at, stored->found_alone, stored->added_site};
  Rows rows = db.Query(
      "SELECT name, at, views.url, views.title, host, is_home, min(chance, 1), engagement, "
      "verdict, "
      "approved_url, approved_title FROM views CROSS JOIN sites ON sites.id = site_id "
      "WHERE search_id = ? ORDER BY views.id LIMIT ?",
      row, kMostLinkedViews);
  for (LinkedView v; rows.Next(v.site, v.at, v.url, v.title, v.host, v.is_home, v.chance,
                               v.engagement, v.verdict, v.approved_url, v.approved_title);) {
    search.views.push_back(v);
  }
  if (search.views.empty()) return {};
  return search;
}

ItemValue EventValue(Database& db, std::int64_t page, std::int64_t key) {
  LinkedEvent e;
  Rows rows = db.Query(
      "SELECT url, title, kind, at, ms, depth FROM events JOIN pages ON pages.id = page_id "
      "WHERE page_id = ? AND events.id = ?",
      page, key);
  if (!rows.Next(e.url, e.title, e.kind, e.at, e.ms, e.depth)) return {};
  return e;
}

// History and blocks may arrive before their site does, or name one that is not in the catalog.
SiteId EnsureSiteRow(Database& db, const std::string& name, const std::string& url) {
  if (const auto known = db.Find<SiteId>("SELECT id FROM sites WHERE name = ?", name))
    return *known;
  return InsertSite(db, {.name = name, .url = url, .listed = false});
}

ViewId AddLinkedView(Database& db, SearchId search, const LinkedView& view) {
  const SiteId site = EnsureSiteRow(db, view.site, RootOf(RequireUrl(view.url)).ToString());
  return InsertView(db, {.search = search,
                         .site = site,
                         .at = view.at,
                         .url = view.url,
                         .is_home = view.is_home,
                         .chance = view.chance,
                         .host = view.host});
}

// Views keep their ids where they can, since an open tab may hold one.
void WriteLinkedViews(Database& db, SearchId search, const std::vector<LinkedView>& views) {
  const std::vector<StoredView> held = ViewsOf(db, search);
  auto next = held.begin();
  const auto remove_until = [&](auto end) {
    for (; next != end; ++next) db.Run("DELETE FROM views WHERE id = ?", next->id);
  };
  for (const LinkedView& view : views) {
    remove_until(std::find_if(next, held.end(), [&](const StoredView& stored) {
      return stored.at == view.at && stored.url == view.url;
    }));
    const ViewId id = next == held.end() ? AddLinkedView(db, search, view) : next++->id;
    SetLanding(db, id, view.title, view.host);
    SetEngagement(db, id, view.engagement);
    if (view.verdict == Verdict::kApproved) {
      SetApproved(db, id, view.approved_url, view.approved_title);
    } else {
      SetNotApproved(db, id, view.verdict);
    }
  }
  remove_until(held.end());
}

std::optional<std::int64_t> RemoveLinkedEvent(Database& db, std::int64_t page, std::int64_t key) {
  if (db.Run("DELETE FROM events WHERE page_id = ? AND id = ?", page, key) == 0) return {};
  return db.Find<TrustSiteId>("SELECT site_id FROM pages WHERE id = ?", page);
}

}  // namespace

ItemValue ReadItemValue(Database& db, ItemKind kind, std::int64_t row, std::int64_t key) {
  switch (kind) {
    case ItemKind::kSite:
      return SiteValue(db, row);
    case ItemKind::kBlock:
      return BlockValue(db, row);
    case ItemKind::kSearch:
      return SearchValue(db, row);
    case ItemKind::kEvent:
      break;
  }
  return EventValue(db, row, key);
}

SiteId WriteLinkedSite(Database& db, const LinkedSite& linked) {
  Site site = FindSite(db, linked.name).value_or(Site{.name = linked.name, .listed = false});
  if (!site.listed) {
    site.url = linked.url;
    site.feed = linked.feed;
    site.title = linked.title;
    site.provisional = linked.provisional;
    site.listed = true;
  }
  const CategoryId pool = linked.is_public && !linked.bookmarked ? kListUnsorted : kOwnUnsorted;
  const CategoryId category = linked.category.empty() ? pool : EnsureCategory(db, linked.category);
  site.imported &= site.category == category;
  site.category = category;
  site.is_public = linked.is_public;
  // A site that is among this computer's bookmarks stays as private as that makes it.
  site.bookmarked |= linked.bookmarked;
  NoteInputsChanged(db);
  if (site.id == 0) return InsertSite(db, site);
  UpdateSite(db, site);
  db.Run("UPDATE sites SET from_friends = 0 WHERE id = ?", site.id);
  return site.id;
}

SiteId WriteLinkedBlock(Database& db, const LinkedSite& site) {
  const SiteId id = EnsureSiteRow(db, site.name, site.url);
  SetBlocked(db, id, true);
  return id;
}

SearchId WriteLinkedSearch(Database& db, std::optional<SearchId> known, std::int64_t key,
                           const LinkedSearch& search) {
  // One that is in progress elsewhere counts here as abandoned, until more is heard of it.
  const SearchId id = known ? *known : InsertSearch(db, {.lesson = NextLesson(db)});
  WriteLinkedViews(db, id, search.views);
  db.Run(
      "UPDATE searches SET link_key = ?, last_at = ?, found_alone = ?, added_site = ? WHERE id = ?",
      key, search.last_at, search.found_alone, search.added_site, id);
  std::optional<Lesson> lesson = FindSearch(db, id)->lesson;
  if (!lesson && std::ranges::count(search.views, Verdict::kApproved, &LinkedView::verdict) > 0) {
    SetLesson(db, id, lesson = NextLesson(db));
  }
  if (lesson) UnlearnFrom(db, *lesson);
  return id;
}

std::optional<std::int64_t> WriteLinkedEvent(Database& db, std::int64_t key,
                                             const LinkedEvent& event, Millis now) {
  const PageEvent recorded{key,
                           HostSite(RequireUrl(event.url)),
                           event.url,
                           event.title,
                           {event.kind, event.at, event.ms, event.depth}};
  RecordEvents(db, {&recorded, 1}, now);
  return db.Find<std::int64_t>("SELECT id FROM pages WHERE url = ?", event.url);
}

std::optional<std::int64_t> RemoveItemValue(Database& db, ItemKind kind, std::int64_t row,
                                            std::int64_t key) {
  switch (kind) {
    case ItemKind::kSite:
      RemoveFromCatalog(db, static_cast<SiteId>(row));
      break;
    case ItemKind::kBlock:
      SetBlocked(db, static_cast<SiteId>(row), false);
      break;
    case ItemKind::kSearch:
      if (const auto search = FindSearch(db, row); search && search->lesson) {
        UnlearnFrom(db, *search->lesson);
      }
      db.Run("DELETE FROM searches WHERE id = ?", row);
      break;
    case ItemKind::kEvent:
      return RemoveLinkedEvent(db, row, key);
  }
  return std::nullopt;
}

// What an imported snapshot covers cannot be learned again, so it keeps its place.
#define AFTER_IMPORTS \
  "FROM searches WHERE lesson > (SELECT coalesce(max(lesson), 0) FROM snapshots WHERE imported) "

void OrderLessonsByTime(Database& db) {
  const auto learned = db.List<SearchId>("SELECT id " AFTER_IMPORTS "ORDER BY lesson");
  const auto by_time = db.List<SearchId>("SELECT id " AFTER_IMPORTS "ORDER BY last_at, link_key");
  const auto [misplaced, rest] = std::ranges::mismatch(learned, by_time);
  if (misplaced == learned.end()) return;

  Lesson lesson = FindSearch(db, *misplaced)->lesson.value();
  UnlearnFrom(db, lesson);
  // Lessons are unique, so the old numbers make way first.
  db.Run("UPDATE searches SET lesson = -lesson WHERE lesson >= ?", lesson);
  for (auto search = rest; search != by_time.end(); ++search) SetLesson(db, *search, lesson++);
}

}  // namespace amble
