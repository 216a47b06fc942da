#include "catalog/publishers.h"

#include <algorithm>
#include <array>

#include "base/text.h"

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

// The parts of a feed's address that say only that it is one.
constexpr std::string_view kFeedWords =
    "atom|atom10|feed|feeds|rdf|rss|rss2|rss20|rss1|rss10|jsonfeed|rssfeed";
constexpr std::string_view kFillerWords =
    "0|1|2|all|alt|articles|comments|default|entries|format|full|index|json|latest|main|post|posts|"
    "type|"
    "xml|php|asp|aspx|ashx|html|cgi|blog|created|updated";

std::vector<std::string> WordsOfAddress(const Url& url) {
  const std::string text = LowerAscii(url.path + "?" + url.query);
  const std::vector<std::string_view> words = SplitText(text, "/?&=.");
  return {words.begin(), words.end()};
}

// "feed", "posts_feed" and "index" are; "science" and "feed-the-birds" are not.
bool IsPlumbing(std::string_view word) {
  return std::ranges::all_of(SplitText(word, "-_"), [](std::string_view part) {
    return IsOneOf(part, kFeedWords) || IsOneOf(part, kFillerWords);
  });
}

bool MeansFeed(std::string_view word) {
  return IsPlumbing(word) && std::ranges::any_of(SplitText(word, "-_"), [](std::string_view part) {
           return IsOneOf(part, kFeedWords);
         });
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
  const std::string_view first_label = std::string_view(url.host).substr(0, url.host.find('.'));
  const bool is_subdomain = std::count(url.host.begin(), url.host.end(), '.') > 1;
  return (is_subdomain && IsOneOf(first_label, "feed|feeds|feeds2|feedproxy|rss")) ||
         IsOneOf(url.host, "feedpress.me|podcasts.files.bbci.co.uk|rsshub.app");
}

bool LooksLikeFeed(const Url& url) {
  if (url.path == "/" && url.query.empty()) return false;
  return IsFeedHost(url) || url.path.ends_with(".xml") ||
         std::ranges::any_of(WordsOfAddress(url), MeansFeed);
}

std::string SectionOfFeed(const Url& feed) {
  std::string section;
  for (const std::string& word : WordsOfAddress(feed)) {
    if (!IsPlumbing(word)) section += "/" + word;
  }
  return section;
}

std::string CatalogSite(const Url& url) {
  const std::optional<Publisher> publisher = FindPublisher(url);
  return publisher ? publisher->site : HostSite(url);
}

}  // namespace amble
