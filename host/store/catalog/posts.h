#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

inline constexpr std::size_t kPostsKept = 100;  // For each site.

struct NewPost {
  std::string url;
  std::string title;
  Millis published_at = 0;
};

// Adds the posts that are new, and keeps the site's newest.
void AddPosts(Database& db, SiteId site, const std::vector<NewPost>& posts);

// Drops the posts of sites whose feed has been due since before `moment`: nobody wants them.
void DropPostsUnwantedSince(Database& db, Millis moment);

// Empty for none. Returns whether that is a change.
bool SetLanguage(Database& db, SiteId site, std::string_view language);

}  // namespace amble
