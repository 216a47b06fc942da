#include "store/catalog/posts.h"

namespace amble {

void AddPosts(Database& db, SiteId site, const std::vector<NewPost>& posts) {
  for (const NewPost& post : posts) {
    db.Run("INSERT OR IGNORE INTO posts (site_id, url, title, published_at) VALUES (?, ?, ?, ?)",
           site, post.url, post.title, post.published_at);
  }
  db.Run(
      "DELETE FROM posts WHERE site_id = ?1 AND url NOT IN "
      "(SELECT url FROM posts WHERE site_id = ?1 ORDER BY published_at DESC LIMIT ?2)",
      site, kPostsKept);
}

void DropPostsUnwantedSince(Database& db, Millis moment) {
  // The fetch goes too, or its next request would be told that nothing has changed.
  for (const SiteId site : db.List<SiteId>(
           "DELETE FROM fetches WHERE site_id AND due_at BETWEEN 1 AND ? RETURNING site_id",
           moment)) {
    db.Run("DELETE FROM posts WHERE site_id = ?", site);
  }
}

bool SetLanguage(Database& db, SiteId site, std::string_view language) {
  return db.Run(
             "UPDATE sites SET language = nullif(?1, '') "
             "WHERE id = ?2 AND language IS NOT nullif(?1, '')",
             language, site) > 0;
}

}  // namespace amble
