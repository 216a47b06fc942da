#pragma once

#include <map>
#include <optional>
#include <vector>

#include "learning/types.h"

namespace amble {

// A chance for each site of a catalog: one level a category, and the sites that differ from it.
// Only construction and ToVector() take time that grows with the catalog.
class SiteChances {
 public:
  using Exceptions = std::map<SiteId, double>;

  // `catalog` must outlive this.
  explicit SiteChances(const Catalog& catalog);

  // The sites of each category, indexed by CategoryId.
  const std::vector<std::vector<SiteId>>& members() const { return members_; }
  std::size_t site_count() const { return site_count_; }

  // `levels` is indexed like members(); `exceptions` names sites of the catalog.
  void Assign(std::vector<double> levels, Exceptions exceptions);

  // Hands `share` of the whole to the sites of `weights`, in proportion to them, and scales the
  // others to fill the rest. The result is projected onto D_ε.
  void Reserve(const Exceptions& weights, double share, double floor);

  double Of(SiteId site) const;
  std::vector<double> ToVector() const;

  // A draw, given that it is not excluded; nothing when every site is.
  std::optional<SiteId> Draw(const Exclusions& exclusions, Rng& rng) const;

 private:
  // How many sites of each category stand at its level.
  std::vector<double> CountsAtLevel() const;

  const Catalog& catalog_;
  std::vector<std::vector<SiteId>> members_;
  std::size_t site_count_ = 0;
  std::vector<double> levels_;
  Exceptions exceptions_;
};

}  // namespace amble
