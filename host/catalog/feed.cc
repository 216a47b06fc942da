#include "catalog/feed.h"

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <sstream>

#include "base/text.h"
#include "catalog/json_formats.h"
#include "catalog/limits.h"
#include "catalog/markup.h"
#include "catalog/tag_soup.h"
#include "catalog/xml_feed.h"

namespace amble {
namespace {

bool AnnouncesFeed(const Attributes& link) {
  const std::string relations = LowerAscii(link["rel"]);
  const std::string type = LowerAscii(link["type"]);
  const std::string label = LowerAscii(link["title"] + link["href"]);
  return (relations.find("alternate") != std::string::npos || relations == "feed") &&
         IsOneOf(type.substr(0, type.find(';')),
                 "application/rss+xml|application/atom+xml|application/rdf+xml|"
                 "application/feed+json") &&
         label.find("comments") == std::string::npos && !link["href"].empty();
}

}  // namespace

void Feed::Add(FeedPost post) {
  RequireAtMost(posts.size() + 1, kMaxFeedPosts, "posts");
  posts.push_back(std::move(post));
}

std::optional<Feed> ReadFeed(std::string_view text, const Url* base) {
  text = Trimmed(text);
  if (text.starts_with('{')) return ReadJsonFeed(text, base);
  if (text.starts_with('<') && IsOneOf(NameOfFirstElement(text), "rss|feed|rdf")) {
    return ReadXmlFeed(text, base);
  }
  return std::nullopt;
}

std::optional<Url> DiscoverFeed(std::string_view html, const Url& page) {
  Url base = page;
  std::optional<Url> feed;
  ScanTags(html, "base|link", [&](const LooseTag& tag) {
    if (feed) return;
    const Attributes attributes(tag);
    if (tag.name == "base") {
      base = ParseUrl(attributes["href"], &page).value_or(page);
    } else if (AnnouncesFeed(attributes)) {
      feed = ParseUrl(attributes["href"], &base);
    }
  });
  return feed;
}

std::optional<Millis> ParseWebDate(std::string_view text) {
  using std::chrono::day, std::chrono::month, std::chrono::year;
  const std::size_t first_digit = std::min(text.find_first_of("0123456789"), text.size());
  for (const char* format : {"%Y-%m-%d", "%d %b %Y"}) {
    std::istringstream stream(std::string(text.substr(first_digit, 32)) + " ");
    std::tm parts{};
    if (!(stream >> std::get_time(&parts, format))) continue;
    const int number = parts.tm_year + 1900;
    const std::chrono::year_month_day date(year(number < 100 ? number + 2000 : number),
                                           month(parts.tm_mon + 1), day(parts.tm_mday));
    if (!date.ok()) continue;
    std::tm clock{};
    stream.ignore() >> std::get_time(&clock, "%H:%M:%S");
    return std::chrono::sys_days(date).time_since_epoch().count() * kDay + clock.tm_hour * kHour +
           clock.tm_min * kMinute + clock.tm_sec * kSecond;
  }
  return std::nullopt;
}

std::string PrimaryLanguage(std::string_view tag) {
  const std::string code = LowerAscii(Trimmed(tag.substr(0, tag.find_first_of("-_"))));
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  return code.size() == 2 && std::ranges::all_of(code, is_letter) ? code : "";
}

}  // namespace amble
