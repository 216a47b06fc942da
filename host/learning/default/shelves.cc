#include "learning/default/shelves.h"

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

double MedianShelfSize(const std::vector<Shelf>& shelves) {
  std::vector<std::size_t> sizes;
  for (const Shelf& shelf : shelves) {
    if (shelf.category != kListUnsorted) sizes.push_back(shelf.sites.size());
  }
  if (sizes.empty()) return 1;
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return static_cast<double>(*middle);
}

}  // namespace

Shelves::Shelves(const Catalog& catalog, std::span<const CategoryId> interests)
    : catalog_(catalog) {
  for (SiteId site = 1; site < catalog.category.size(); ++site) {
    const CategoryId category = catalog.category[site];
    if (category == 0) continue;
    const auto [entry, is_new] = by_category_.try_emplace(category, Size());
    if (is_new) shelves_.push_back({.category = category});
    shelves_[entry->second].sites.push_back(site);
  }
  for (const CategoryId category : interests) {
    if (const auto shelf = OfCategory(category)) shelves_[*shelf].ticked = true;
  }
  AssumeFromSizes();
}

std::optional<ShelfIndex> Shelves::OfCategory(CategoryId category) const {
  const auto entry = by_category_.find(category);
  return entry == by_category_.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<ShelfIndex> Shelves::OfSite(SiteId site) const {
  return site != 0 && catalog_.Has(site) ? OfCategory(catalog_.category[site]) : std::nullopt;
}

// People write most about what most people like. That holds only so far, and not at all for the
// length of a public list.
void Shelves::AssumeFromSizes() {
  const double median = MedianShelfSize(shelves_);
  double all_moods = 0;
  double all_strays = 0;
  for (Shelf& shelf : shelves_) {
    const double size =
        shelf.category == kListUnsorted
            ? tuning::kListSize
            : std::min(static_cast<double>(shelf.sites.size()) / median, tuning::kLargestSize);
    const auto boost = [&](Habit habit) {
      return shelf.ticked ? tuning::kInterestBoost[habit] : 1;
    };
    shelf.stray = std::pow(size, tuning::kStraySizePower);
    shelf.mood_share = std::pow(size, tuning::kSizePower[kMoody]) * boost(kMoody);
    shelf.appeal[kSteady] = std::pow(size, tuning::kSizePower[kSteady]) * boost(kSteady);
    all_moods += shelf.mood_share;
    all_strays += shelf.stray;
  }
  for (Shelf& shelf : shelves_) {
    shelf.mood_share /= all_moods;
    shelf.stray *= tuning::kStrayCoverage / all_strays;
    shelf.log_stray = std::log(shelf.stray);
  }
}

}  // namespace amble::default_learner
