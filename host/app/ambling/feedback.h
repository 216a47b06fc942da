#pragma once

#include "app/addresses.h"
#include "app/operations.h"
#include "catalog/url.h"
#include "store/catalog/sites.h"

namespace amble {

// The site that a page would add to the catalog.
Site NewSiteAt(const Url& url);

Json OnApprove(Core& core, const Request& request);
Json OnUnapprove(Core& core, const Request& request);
Json OnLess(Core& core, const Request& request);
Json OnBlock(Core& core, const Request& request);
Json OnPageState(Core& core, const Request& request);

// The catalog's row for an address: its publisher's on a shared host, else its host's.
std::optional<Site> FindSiteOf(Database& db, const Url& url);

// Makes a search of its own for a page that is approved outside the one in progress.
StoredView RecordFoundAlone(Database& db, std::optional<Site> site, const Url& url,
                            const KeptPage& page, Millis now);

}  // namespace amble
