#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

// The catalog as the user looks through it.

enum class SiteSelection { kBlocked, kResting, kCatalog };

struct SiteFilter {
  SiteSelection selection = SiteSelection::kCatalog;
  std::string text;                     // Part of the name or the title.
  std::optional<std::string> category;  // Empty for the sites without one.
};

// In the order of their names.
std::vector<SiteId> SelectSites(Database& db, const SiteFilter& filter, Millis now);

enum class Health { kUnchecked, kOk, kFailing, kResting };

Health HealthOf(Database& db, SiteId site, Millis now);

struct CategorySize {
  std::string name;
  std::int64_t sites = 0;
};

// The named categories that have a site in the catalog, in the order of their names.
std::vector<CategorySize> CategorySizes(Database& db);

}  // namespace amble
