#pragma once

#include <vector>

#include "learning/default/shelves.h"
#include "learning/types.h"

namespace amble::default_learner {

// What one draw must avoid: the exclusions, and the pages already shown in its search.
class Barred {
 public:
  Barred(const Shelves& shelves, const Search& so_far, const Exclusions& exclusions);

  // For its own sake or its shelf's. Sites outside the catalog are always barred.
  bool Has(SiteId site) const;
  bool HasShelf(ShelfIndex shelf) const { return closed_[shelf]; }

  // Those that are barred for their own sake, once each.
  const std::vector<SiteId>& Sites() const { return sites_; }

 private:
  const Shelves& shelves_;
  std::vector<SiteId> sites_;  // Sorted.
  std::vector<bool> closed_;
};

}  // namespace amble::default_learner
