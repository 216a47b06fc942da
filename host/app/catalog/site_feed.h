#pragma once

#include "app/core.h"
#include "catalog/feed.h"
#include "store/catalog/sites.h"

namespace amble {

// Takes in a site's feed, which was read from `address`: its posts, its language and, where they
// were only guessed, the site's name and home page. If that shows it to be a site that the catalog
// has already, the two become one.
void TakeFeed(Core& core, Site site, const std::string& address, const Feed& feed, Millis now);

}  // namespace amble
