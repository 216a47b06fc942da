#include "app/catalog/site_feed.h"

#include "catalog/candidates.h"
#include "catalog/publishers.h"
#include "store/catalog/fetches.h"
#include "store/catalog/posts.h"
#include "store/catalog/sources.h"

namespace amble {
namespace {

constexpr Millis kPostsOutliveInterest = 60 * kDay;

std::vector<NewPost> NewestPosts(const Feed& feed, const Site& site, Millis now) {
  std::vector<NewPost> posts;
  for (const FeedPost& post : feed.posts) {
    Url url = post.url;
    // Anchors on one page are one page, but "#/" and "#!" are how some sites name theirs.
    if (url.fragment.find_first_of("/!") != 0) url.fragment.clear();
    if (url.ToString() == site.url) continue;
    // Where dates are missing or equal, the feed's order decides.
    const Millis published = std::min(post.published.value_or(now), now) - std::ssize(posts);
    posts.push_back({url.ToString(), post.title, published});
  }
  std::ranges::sort(posts, std::greater(), &NewPost::published_at);
  posts.resize(std::min(posts.size(), kPostsKept));
  return posts;
}

// Many feeds still name their template's example address, so the posts have to agree.
std::optional<Url> CredibleHome(const Feed& feed, const Url& address) {
  const auto is_at_home = [&](const FeedPost& post) {
    return HostSite(post.url) == HostSite(*feed.home);
  };
  if (feed.home && !IsFeedHost(*feed.home) &&
      (IsFeedHost(address) || std::any_of(feed.posts.begin(), feed.posts.end(), is_at_home))) {
    return feed.home;
  }
  if (IsFeedHost(address) && !feed.posts.empty()) return RootOf(feed.posts.front().url);
  return std::nullopt;
}

// A site that a feed host serves is often in the catalog under its own name too. Any feed can
// claim a home page, so its posts must be there.
bool IsSameSite(const Site& other, const Candidate& candidate, const Feed& feed) {
  const auto is_theirs = [&](const FeedPost& post) { return CatalogSite(post.url) == other.name; };
  const std::optional<Url> other_feed = ParseUrl(other.feed);
  return other.listed && std::ranges::all_of(feed.posts, is_theirs) &&
         IsFeedHost(RequireUrl(candidate.feed)) &&
         RequireUrl(other.url).path == RequireUrl(candidate.url).path &&
         !(other_feed && IsFeedHost(*other_feed));
}

// Gives the site the name and home page that its feed states.
Site Settled(Database& db, Site site, const Feed& feed) {
  const Url address = RequireUrl(site.feed);
  const Candidate stated = CandidateOfFeed(address, CredibleHome(feed, address));
  site.provisional = false;
  site.url = stated.url;
  std::optional<Site> other = FindSite(db, stated.site);
  if (!other) {
    site.name = stated.site;
  } else if (other->id != site.id && site.imported && IsSameSite(*other, stated, feed)) {
    MoveLinks(db, site.id, other->id);
    RemoveFromCatalog(db, site.id);
    other->feed = site.feed;
    ResetFetchOfSite(db, other->id);
    return *other;
  } else {
    site.blocked |= other->blocked;
  }
  return site;
}

}  // namespace

void TakeFeed(Core& core, Site site, const std::string& address, const Feed& feed, Millis now) {
  Database& db = core.db();
  const Site before = site;
  // An import's address stays, so that importing the file again finds the site.
  if (site.feed.empty() || address == site.url) site.feed = address;
  if (site.provisional || site.url == site.feed) site = Settled(db, site, feed);
  if (site.title.empty()) site.title = feed.title;
  UpdateSite(db, site);
  AddPosts(db, site.id, NewestPosts(feed, site, now));
  DropPostsUnwantedSince(db, now - kPostsOutliveInterest);

  const bool language_matters =
      SetLanguage(db, site.id, feed.language) && !core.settings().languages.empty();
  if (language_matters || before.url == before.feed || before.blocked != site.blocked) {
    NoteInputsChanged(db);
  }
}

}  // namespace amble
