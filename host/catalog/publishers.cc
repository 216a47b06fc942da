#include "catalog/publishers.h"

#include <algorithm>
#include <array>

#include "catalog/text.h"

namespace amble {
namespace {

// On `host`, the path segment that follows `before` names a publisher.
struct SharedHost {
  std::string_view host;
  std::string_view before;
};

// The first match wins. A path that starts with "/@" or "/~" names a publisher on any host.
constexpr auto kSharedHosts = std::to_array<SharedHost>({
    {"medium.com", "/tag/"},
    {"medium.com", "/"},
    {"youtube.com", "/channel/"},
    {"youtube.com", "/user/"},
    {"youtube.com", "/c/"},
    {"reddit.com", "/r/"},
    {"reddit.com", "/user/"},
    {"bsky.app", "/profile/"},
    {"buttondown.com", "/"},
    {"buttondown.email", "/"},
    {"dev.to", "/"},
    {"note.com", "/"},
    {"sites.google.com", "/site/"},
    {"sites.google.com", "/view/"},
    {"soundcloud.com", "/"},
    {"world.hey.com", "/"},
    {"write.as", "/"},
});

constexpr auto kFeedHosts = std::to_array<std::string_view>({
    "feedpress.me",
    "feedproxy.google.com",
    "feeds.acast.com",
    "feeds.buzzsprout.com",
    "feeds.feedblitz.com",
    "feeds.feedburner.com",
    "feeds.fireside.fm",
    "feeds.megaphone.fm",
    "feeds.simplecast.com",
    "feeds.soundcloud.com",
    "feeds.transistor.fm",
    "feeds2.feedburner.com",
    "rss.acast.com",
    "rss.art19.com",
    "rsshub.app",
});

// The page that a shared host's feed stands for; any other address is its own page.
Url PageBehindFeed(std::string_view host, Url url) {
  if (host == "medium.com" && url.path.starts_with("/feed/")) url.path.erase(0, 5);
  if (host == "youtube.com" && url.path == "/feeds/videos.xml") {
    for (const std::string_view pair : SplitText(url.query, "&")) {
      const std::string value(pair.substr(pair.find('=') + 1));
      if (pair.starts_with("channel_id=")) url.path = "/channel/" + value;
      if (pair.starts_with("user=")) url.path = "/user/" + value;
    }
  }
  if (url.path.ends_with(".rss")) url.path.resize(url.path.size() - 4);
  return url;
}

std::optional<Publisher> PublisherAfter(std::string_view before, const std::string& host, Url url) {
  const std::size_t end = std::min(url.path.find('/', before.size()), url.path.size());
  if (end == before.size()) return std::nullopt;
  url.path.resize(end);
  url.query.clear();
  url.fragment.clear();
  return Publisher{host + LowerAscii(url.path), url};
}

}  // namespace

std::optional<Publisher> FindPublisher(const Url& url) {
  if (url.path == "/") return std::nullopt;
  const std::string host = HostSite(url);
  if (IsFeedHost(url)) {
    std::string site = host + LowerAscii(url.path);
    if (site.ends_with('/')) site.pop_back();
    return Publisher{site, url};
  }
  const Url page = PageBehindFeed(host, url);
  if (page.path.starts_with("/@") || page.path.starts_with("/~")) {
    return PublisherAfter("/", host, page);
  }
  for (const auto& [shared_host, before] : kSharedHosts) {
    if (host == shared_host && page.path.starts_with(before)) {
      return PublisherAfter(before, host, page);
    }
  }
  return std::nullopt;
}

bool IsFeedHost(const Url& url) {
  return std::find(kFeedHosts.begin(), kFeedHosts.end(), url.host) != kFeedHosts.end();
}

std::string CatalogSite(const Url& url) {
  const std::optional<Publisher> publisher = FindPublisher(url);
  return publisher ? publisher->site : HostSite(url);
}

}  // namespace amble
