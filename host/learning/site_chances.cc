#include "learning/site_chances.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "learning/projection.h"

namespace amble {

SiteChances::SiteChances(const Catalog& catalog) : catalog_(catalog) {
  for (SiteId site = 0; site < catalog.category.size(); ++site) {
    const CategoryId category = catalog.category[site];
    if (category == 0) continue;
    if (category >= members_.size()) members_.resize(category + 1);
    members_[category].push_back(site);
    ++site_count_;
  }
}

void SiteChances::Assign(std::vector<double> levels, Exceptions exceptions) {
  levels_ = std::move(levels);
  exceptions_ = std::move(exceptions);
}

void SiteChances::Reserve(const Exceptions& weights, double share, double floor) {
  double total_weight = 0;
  for (const auto& [site, weight] : weights) {
    total_weight += weight;
    exceptions_[site] = 0;
  }
  const std::vector<double> counts = CountsAtLevel();
  double others = std::inner_product(counts.begin(), counts.end(), levels_.begin(), 0.0);
  for (const auto& [site, chance] : exceptions_) others += chance;
  const double scale = others > 0 ? (1 - share) / others : 0;

  std::vector<Block> blocks;
  for (CategoryId category = 0; category < levels_.size(); ++category) {
    blocks.push_back({.value = levels_[category] * scale, .count = counts[category]});
  }
  for (const auto& [site, chance] : exceptions_) {
    const auto weight = weights.find(site);
    blocks.push_back({.value = weight == weights.end() ? chance * scale
                                                       : weight->second / total_weight * share});
  }
  Project(blocks, FloorInForce(floor, site_count_));

  auto block = blocks.begin();
  for (double& level : levels_) level = (block++)->value;
  for (auto& [site, chance] : exceptions_) chance = (block++)->value;
}

double SiteChances::Of(SiteId site) const {
  if (!catalog_.Has(site)) return 0;
  const auto found = exceptions_.find(site);
  return found == exceptions_.end() ? levels_[catalog_.category[site]] : found->second;
}

std::vector<double> SiteChances::ToVector() const {
  std::vector<double> chances(catalog_.category.size());
  for (CategoryId category = 0; category < members_.size(); ++category) {
    for (const SiteId site : members_[category]) chances[site] = levels_[category];
  }
  for (const auto& [site, chance] : exceptions_) chances[site] = chance;
  return chances;
}

std::optional<SiteId> SiteChances::Draw(const Exclusions& exclusions, Rng& rng) const {
  // One weight for each category's sites at its level, then one for each exception.
  std::vector<double> weights = CountsAtLevel();
  for (const SiteId site : exclusions.sites) {
    if (catalog_.Has(site) && !exceptions_.contains(site)) --weights[catalog_.category[site]];
  }
  for (CategoryId category = 0; category < levels_.size(); ++category) {
    weights[category] *= exclusions.categories.contains(category) ? 0 : levels_[category];
  }
  for (const auto& [site, chance] : exceptions_) {
    const bool excluded =
        exclusions.sites.contains(site) || exclusions.categories.contains(catalog_.category[site]);
    weights.push_back(excluded ? 0 : chance);
  }
  if (std::ranges::none_of(weights, [](double weight) { return weight > 0; })) return std::nullopt;

  const auto drawn = std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(rng);
  if (drawn >= levels_.size()) {
    return std::next(exceptions_.begin(), static_cast<std::ptrdiff_t>(drawn - levels_.size()))
        ->first;
  }
  // On average this takes no more tries than there are sites to avoid, plus one.
  std::uniform_int_distribution<std::size_t> any_member(0, members_[drawn].size() - 1);
  while (true) {
    const SiteId site = members_[drawn][any_member(rng)];
    if (!exceptions_.contains(site) && !exclusions.sites.contains(site)) return site;
  }
}

std::vector<double> SiteChances::CountsAtLevel() const {
  std::vector<double> counts;
  counts.reserve(members_.size() + exceptions_.size());
  for (const auto& sites : members_) counts.push_back(static_cast<double>(sites.size()));
  for (const auto& [site, chance] : exceptions_) --counts[catalog_.category[site]];
  return counts;
}

}  // namespace amble
