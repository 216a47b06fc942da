#pragma once

#include <string>
#include <vector>

#include "base/request.h"
#include "catalog/url.h"

namespace amble {

// What Amble keeps of a page that the user visited.
struct KeptPage {
  std::string site;
  std::string url;
  std::string title;
};

// Drops the fragment, and the query but for the parameters that name a page. A title often repeats
// a query, so it goes too where any of the query did.
KeptPage KeepPage(Url url, std::string_view title);

// The request's optional "title", cut to the length that is kept.
std::string KeptTitle(const Request& request);

// As RequireUrl, for what a person types: the scheme may be left out.
Url RequireAddress(std::string_view text);

// A pattern is a site, which covers its subdomains, or a site and the start of a path; "*" stands
// for any text. This spells a typed one as addresses are compared, or throws an Error.
std::string ExclusionPattern(std::string_view typed);

bool IsExcluded(const std::vector<std::string>& patterns, const Url& url);

}  // namespace amble
