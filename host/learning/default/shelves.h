#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "learning/default/habit.h"
#include "learning/types.h"

namespace amble::default_learner {

using ShelfIndex = std::uint32_t;

// A category that has sites, and what is assumed of it before any feedback.
struct Shelf {
  CategoryId category = 0;
  std::vector<SiteId> sites;
  bool ticked = false;
  PerHabit<double> appeal{1, 1};  // Its rate, relative to a typical category's.
  double mood_share = 0;          // The share of searches that are for its topic.
  double stray = 0;  // The chance that a page from anywhere happens to cover its topic.
  double log_stray = 0;

  bool IsUnsorted() const { return category == kOwnUnsorted || category == kListUnsorted; }
};

// The catalog, arranged by category. This is the only part of the learner that grows with it.
class Shelves {
 public:
  Shelves(const Catalog& catalog, std::span<const CategoryId> interests);

  const Shelf& operator[](ShelfIndex shelf) const { return shelves_[shelf]; }
  ShelfIndex Size() const { return static_cast<ShelfIndex>(shelves_.size()); }

  std::optional<ShelfIndex> OfCategory(CategoryId category) const;
  std::optional<ShelfIndex> OfSite(SiteId site) const;

 private:
  void AssumeFromSizes();

  const Catalog& catalog_;
  std::vector<Shelf> shelves_;
  std::unordered_map<CategoryId, ShelfIndex> by_category_;
};

}  // namespace amble::default_learner
