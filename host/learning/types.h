#pragma once

#include <cstdint>
#include <random>
#include <unordered_set>
#include <vector>

namespace amble {

// Ids are small, stable and never reused. Zero names nothing.
using SiteId = std::uint32_t;
using CategoryId = std::uint32_t;

using Rng = std::mt19937_64;

// Sites without a category wait in two pools, so that a huge public list cannot drown the rest.
inline constexpr CategoryId kOwnUnsorted = 1;
inline constexpr CategoryId kListUnsorted = 2;

// All that a learner knows about the sites before any feedback.
struct Catalog {
  // Indexed by SiteId; zero where the id is not in the catalog.
  std::vector<CategoryId> category;

  bool Has(SiteId site) const { return site < category.size() && category[site] != 0; }
};

enum class Verdict : std::uint8_t { kSkipped, kApproved, kLess };

struct View {
  SiteId site = 0;
  Verdict verdict = Verdict::kSkipped;
  // How much the user's behaviour on the page suggests that they valued it, 0 to 1.
  double engagement = 0;
};

// The pages in the order shown. At most one is approved, and it need not be the last.
struct Search {
  std::vector<View> views;
  // The user approved a page that Next did not draw. It is then the only view.
  bool found_alone = false;
};

// What a draw must avoid.
struct Exclusions {
  std::unordered_set<SiteId> sites;
  std::unordered_set<CategoryId> categories;
};

// One number of a learner's memory. Naming its subjects by id lets the store save, export and
// forget any learner's state without knowing what the numbers mean. Unused fields are zero.
struct Cell {
  std::uint16_t kind = 0;
  std::uint16_t index = 0;
  SiteId site = 0;
  CategoryId category = 0;
  CategoryId topic = 0;
  double value = 0;

  bool operator==(const Cell&) const = default;
};

using Cells = std::vector<Cell>;

}  // namespace amble
