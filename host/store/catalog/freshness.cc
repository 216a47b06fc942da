#include "store/catalog/freshness.h"

#include <algorithm>

#define UNSEEN_POST                                                                  \
  "NOT posts.failed AND NOT EXISTS (SELECT 1 FROM views AS seen WHERE seen.site_id " \
  "= posts.site_id AND seen.url = posts.url)"

namespace amble {
namespace {

constexpr int kRestDoublings = 6;
constexpr Millis kLongestRest = kDay << kRestDoublings;

Millis RestAfter(int failures) {
  return failures == 1 ? 30 * kMinute : kDay << std::min(failures - 2, kRestDoublings);
}

}  // namespace

std::vector<Post> UnseenPosts(Database& db, SiteId site) {
  std::vector<Post> posts;
  Rows rows = db.Query("SELECT url, title FROM posts WHERE site_id = ? AND " UNSEEN_POST
                       " ORDER BY published_at DESC",
                       site);
  for (Post post; rows.Next(post.url, post.title);) posts.push_back(post);
  return posts;
}

std::optional<Post> OldestSeenPage(Database& db, SiteId site) {
  Post page;
  Rows rows = db.Query(
      "SELECT url, title, max(at) AS last FROM views "
      "WHERE site_id = ?1 AND url NOT IN (SELECT url FROM posts WHERE site_id = ?1 AND failed) "
      "AND NOT (SELECT found_alone FROM searches WHERE id = search_id) "
      "GROUP BY url ORDER BY last LIMIT 1",
      site);
  if (!rows.Next(page.url, page.title)) return std::nullopt;
  return page;
}

std::vector<SiteId> SitesSpentToday(Database& db, Millis now) {
  return db.List<SiteId>(
      "SELECT site_id FROM views WHERE at >= ? AND at < ? AND is_home AND NOT EXISTS "
      "(SELECT 1 FROM posts WHERE posts.site_id = views.site_id AND " UNSEEN_POST ")",
      StartOfUtcDay(now), StartOfUtcDay(now) + kDay);
}

std::vector<SiteId> SitesByLastShown(Database& db, Millis from) {
  return db.List<SiteId>(
      "SELECT site_id FROM views INDEXED BY views_by_time WHERE at >= ? "
      "GROUP BY site_id ORDER BY max(id)",
      from);
}

std::vector<SiteId> RestingSites(Database& db, Millis now) {
  // A rest that ends later than any can was set by a clock that ran ahead.
  return db.List<SiteId>("SELECT id FROM sites WHERE rest_until > ? AND rest_until <= ?", now,
                         now + kLongestRest);
}

void NotePageFailed(Database& db, SiteId site, std::string_view url, Millis now) {
  const int failures = db.Find<int>("SELECT failures + 1 FROM sites WHERE id = ?", site).value();
  db.Run("UPDATE sites SET failures = ?, rest_until = ? WHERE id = ?", failures,
         now + RestAfter(failures), site);
  db.Run("UPDATE posts SET failed = 1 WHERE site_id = ? AND url = ?", site, url);
}

void NotePageLoaded(Database& db, SiteId site) {
  db.Run("UPDATE sites SET failures = 0, rest_until = NULL WHERE id = ? AND failures > 0", site);
}

}  // namespace amble
