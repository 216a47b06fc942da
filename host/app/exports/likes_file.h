#pragma once

#include <string>
#include <string_view>

#include "app/core.h"

namespace amble {

// The approved pages as bookmark HTML, which any browser imports.
std::string LikesAsHtml(Core& core, Millis now);

// Other bookmarks are not likes: they may hold banks and webmail, and go through `import`.
bool IsLikesFile(std::string_view text);

// Approves each page that is not approved yet, as of its date. Returns how many pages it held.
std::size_t ImportLikes(Core& core, std::string_view text, Millis now);

}  // namespace amble
