#pragma once

#include "catalog/list.h"

namespace amble {

// Chrome's and Firefox's bookmarks, the tree that their extension API gives, Pinboard's export, and
// any other JSON whose objects have an address.
List ReadJsonList(std::string_view text);

// Gives nothing for other JSON.
std::optional<Feed> ReadJsonFeed(std::string_view text, const Url* base);

}  // namespace amble
