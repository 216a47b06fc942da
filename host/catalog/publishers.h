#pragma once

#include <optional>
#include <string>

#include "catalog/url.h"

namespace amble {

// One of the many who publish on a shared host.
struct Publisher {
  std::string site;  // "medium.com/@name"
  Url home;
};

// Whose page or feed this is, where the host is known to be shared.
std::optional<Publisher> FindPublisher(const Url& url);

// Whether the host serves only feeds, so that none of its pages is worth showing.
bool IsFeedHost(const Url& url);

// A guess from the address alone, which the first fetch puts right.
bool LooksLikeFeed(const Url& url);

// What tells a feed from the others of its host: "/science" for "/science/rss.xml", and nothing
// for "/feed/" or "/atom.xml".
std::string SectionOfFeed(const Url& feed);

}  // namespace amble
