#include "learning/default/barred.h"

#include <algorithm>

namespace amble::default_learner {

Barred::Barred(const Shelves& shelves, const Search& so_far, const Exclusions& exclusions)
    : shelves_(shelves),
      sites_(exclusions.sites.begin(), exclusions.sites.end()),
      closed_(shelves.Size()) {
  for (const View& view : so_far.views) sites_.push_back(view.site);
  std::ranges::sort(sites_);
  sites_.erase(std::unique(sites_.begin(), sites_.end()), sites_.end());
  for (const CategoryId category : exclusions.categories) {
    if (const auto shelf = shelves.OfCategory(category)) closed_[*shelf] = true;
  }
}

bool Barred::Has(SiteId site) const {
  const auto shelf = shelves_.OfSite(site);
  return !shelf || closed_[*shelf] || std::ranges::binary_search(sites_, site);
}

}  // namespace amble::default_learner
