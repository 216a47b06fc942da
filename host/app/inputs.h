#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "app/settings.h"

namespace amble {

// All that a learner is given besides feedback, as of one revision of the store. The large parts
// are read when first needed.
class Inputs {
 public:
  explicit Inputs(Database& db);

  const Settings& settings() const { return settings_; }
  const Catalog& catalog();

  // Empty for the pools of unsorted sites.
  const std::string& CategoryName(CategoryId id);

  // Those that `left_out` and `only_category` keep from being drawn.
  const std::unordered_set<CategoryId>& closed_categories();

  // Names the learner's snapshots. The paper's strategy over categories has its own.
  std::string_view learner_key() const;

  // It must not outlive these inputs.
  std::unique_ptr<Learner> MakeLearner(const Cells& state);

 private:
  const std::unordered_map<CategoryId, std::string>& category_names();
  std::vector<CategoryId> CategoriesNamed(const std::vector<std::string>& names);

  Database& db_;
  Settings settings_;
  std::optional<Catalog> catalog_;
  std::unordered_map<CategoryId, std::string> category_names_;
  std::optional<std::unordered_set<CategoryId>> closed_categories_;
};

}  // namespace amble
