#pragma once

#include "app/operations.h"
#include "catalog/url.h"
#include "store/sites.h"

namespace amble {

Json OnApprove(Core& core, const Request& request);
Json OnUnapprove(Core& core, const Request& request);
Json OnLess(Core& core, const Request& request);
Json OnBlock(Core& core, const Request& request);
Json OnPageState(Core& core, const Request& request);

// The catalog's row for an address: its publisher's on a shared host, else its host's.
std::optional<Site> FindSiteOf(Database& db, const Url& url);

}  // namespace amble
