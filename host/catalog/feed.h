#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"
#include "catalog/url.h"

namespace amble {

struct FeedPost {
  Url url;
  std::string title;
  std::optional<Millis> published;
};

// Its addresses are http(s), but a stranger chose them: see catalog/reach.h.
struct Feed {
  std::string title;
  std::string language;  // Such as "en"; empty where the feed states none.
  std::optional<Url> home;
  std::optional<Url> self;
  std::vector<FeedPost> posts;  // In the feed's order.

  void Add(FeedPost post);
};

// Reads RSS, Atom, RDF or JSON Feed from UTF-8, and gives nothing for any other text. `base` is
// where the text came from, if that is known.
std::optional<Feed> ReadFeed(std::string_view text, const Url* base);

// The feed that a page announces as its own. Feeds of comments are passed over.
std::optional<Url> DiscoverFeed(std::string_view html, const Url& page);

// A date as RSS, Atom or HTTP writes it. Its zone is taken for UTC, which is near enough for
// putting posts in order.
std::optional<Millis> ParseWebDate(std::string_view text);

// "pt" for "pt-BR"; empty for what is not a language's code.
std::string PrimaryLanguage(std::string_view tag);

}  // namespace amble
