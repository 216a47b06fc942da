#pragma once

#include "catalog/feed.h"

namespace amble {

// RSS 0.9 to 2.0, RDF and Atom.
Feed ReadXmlFeed(std::string_view text, const Url* base);

}  // namespace amble
