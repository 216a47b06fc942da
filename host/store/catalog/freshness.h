#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

// What there is left to show: unseen posts, and sites that are spent or resting.

struct Post {
  std::string url;
  std::string title;
};

// Newest first.
std::vector<Post> UnseenPosts(Database& db, SiteId site);

// The page of a site that was last shown longest ago, and has not failed.
std::optional<Post> OldestSeenPage(Database& db, SiteId site);

// Sites whose home page was shown on the UTC date of `now`, and that have no unseen post.
std::vector<SiteId> SitesSpentToday(Database& db, Millis now);

// Sites shown since `from`, the one that has waited longest first.
std::vector<SiteId> SitesByLastShown(Database& db, Millis from);

std::vector<SiteId> RestingSites(Database& db, Millis now);

// A failure rests the site: for half an hour at first, then for a day, doubling up to 64 days.
void NotePageFailed(Database& db, SiteId site, std::string_view url, Millis now);
void NotePageLoaded(Database& db, SiteId site);

}  // namespace amble
