#pragma once

#include "app/operations.h"

namespace amble {

Json OnSites(Core& core, const Request& request);
Json OnCategories(Core& core, const Request& request);
Json OnAddSite(Core& core, const Request& request);
Json OnMoveSite(Core& core, const Request& request);

// As OnSites, without the limit on a reply's rows: an array of every site that the request selects.
Json AllSites(Core& core, const Request& request);

std::string CatalogAsOpml(Core& core, Millis now);

}  // namespace amble
