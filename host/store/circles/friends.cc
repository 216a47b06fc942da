#include "store/circles/friends.h"

#include <unordered_set>

#include "base/bytes.h"
#include "store/revisions.h"

namespace amble {

std::vector<MemberId> HeardFriends(Database& db) {
  return db.List<MemberId>("SELECT id FROM heard_friends ORDER BY id");
}

void SetLikeness(Database& db, MemberId member, double likeness) {
  db.Run("UPDATE members SET likeness = ? WHERE id = ?", likeness, member);
}

#define IS_HEARD "EXISTS (SELECT 1 FROM heard_friends WHERE heard_friends.id = member_id)"

std::vector<double> FriendsScores(Database& db, std::string_view site) {
  return db.List<double>(
      "SELECT max(score) FROM friend_scores CROSS JOIN circle_records ON id = record_id "
      "WHERE site = ? AND " IS_HEARD " GROUP BY member_id",
      StableHash(site));
}

std::vector<FriendsPage> MatchFriendsPages(Database& db, const std::vector<std::string>& words) {
  std::vector<FriendsPage> pages;
  if (words.empty()) return pages;
  Rows rows = db.Query(
      "SELECT url, title, host, max(relevance), count(DISTINCT member_id) FROM "
      "(SELECT pages.url, pages.title, host, member_id, -bm25(friend_words, 3, 1) AS relevance "
      "FROM friend_words CROSS JOIN friend_pages AS pages ON pages.id = friend_words.rowid "
      "CROSS JOIN circle_records ON circle_records.id = record_id "
      "WHERE friend_words MATCH ? AND " IS_HEARD
      " AND NOT EXISTS (SELECT 1 FROM sites WHERE name IN (site, host) AND blocked) "
      "ORDER BY friend_words.rowid DESC LIMIT ?) GROUP BY url",
      MatchExpression(words), kMatchesRanked);
  for (FriendsPage p;
       rows.Next(p.match.url, p.match.title, p.match.site, p.match.relevance, p.friends);) {
    pages.push_back(p);
  }
  return pages;
}

std::vector<std::string> PagesOnOtherSites(Database& db, MemberId member, std::size_t latest) {
  return db.List<std::string>(
      "SELECT url FROM (SELECT site, url FROM circle_records "
      "CROSS JOIN friend_pages ON record_id = circle_records.id WHERE member_id = ? "
      "ORDER BY slot DESC LIMIT ?) "
      "WHERE NOT EXISTS (SELECT 1 FROM sites WHERE name = site AND NOT from_friends)",
      member, latest);
}

void OfferFriendsSites(Database& db, const std::vector<Site>& sites) {
  std::unordered_set<std::string_view> wanted;
  bool changed = false;
  for (const Site& site : sites) {
    wanted.insert(site.name);
    if (FindSite(db, site.name) ||
        db.Run("INSERT OR IGNORE INTO friend_offers VALUES (?)", StableHash(site.name)) == 0) {
      continue;
    }
    db.Run("UPDATE sites SET from_friends = 1 WHERE id = ?", InsertSite(db, site));
    changed = true;
  }
  for (const std::string& name :
       db.List<std::string>("SELECT name FROM sites WHERE from_friends AND NOT blocked AND NOT "
                            "EXISTS (SELECT 1 FROM views WHERE site_id = sites.id)")) {
    if (wanted.contains(name)) continue;
    db.Run("DELETE FROM sites WHERE name = ?", name);
    db.Run("DELETE FROM friend_offers WHERE site = ?", StableHash(name));
    changed = true;
  }
  if (changed) NoteInputsChanged(db);
}

bool IsFromFriends(Database& db, SiteId site) {
  return db.Find<bool>("SELECT from_friends FROM sites WHERE id = ?", site).value_or(false);
}

}  // namespace amble
