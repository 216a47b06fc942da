#include "app/inputs.h"

#include "store/catalog/sites.h"
#include "store/snapshots.h"

namespace amble {

Inputs::Inputs(Database& db) : db_(db), settings_(LoadSettings(db)) {}

const Catalog& Inputs::catalog() {
  if (!catalog_) catalog_ = LoadCatalog(db_, settings_.languages);
  return *catalog_;
}

const std::unordered_map<CategoryId, std::string>& Inputs::category_names() {
  if (category_names_.empty()) category_names_ = ReadCategoryNames(db_);
  return category_names_;
}

const std::string& Inputs::CategoryName(CategoryId id) { return category_names().at(id); }

std::vector<CategoryId> Inputs::CategoriesNamed(const std::vector<std::string>& names) {
  std::vector<CategoryId> ids;
  for (const std::string& name : names) {
    if (name.empty()) ids.insert(ids.end(), {kOwnUnsorted, kListUnsorted});
    if (const auto id = FindCategory(db_, name)) ids.push_back(*id);
  }
  return ids;
}

const std::unordered_set<CategoryId>& Inputs::closed_categories() {
  if (closed_categories_) return *closed_categories_;
  std::unordered_set<CategoryId> closed;
  if (settings_.only_category) {
    for (const auto& [id, name] : category_names()) closed.insert(id);
    for (const CategoryId id : CategoriesNamed({*settings_.only_category})) closed.erase(id);
  } else {
    for (const CategoryId id : CategoriesNamed(settings_.left_out)) closed.insert(id);
  }
  return closed_categories_.emplace(std::move(closed));
}

std::string_view Inputs::learner_key() const {
  const bool grouped = settings_.learner == LearnerKind::kPaper && settings_.paper.over_categories;
  return grouped ? "paper over categories" : kLearnerNames[settings_.learner];
}

std::unique_ptr<Learner> Inputs::MakeLearner(const Cells& state) {
  const Cells circle = ReadCircleCells(db_, kLearnerNames[settings_.learner]);
  if (settings_.learner == LearnerKind::kPaper) {
    return MakePaperLearner(catalog(), settings_.paper, state, circle);
  }
  return MakeAmbleLearner(catalog(), {settings_.adventure, CategoriesNamed(settings_.interests)},
                          state, circle);
}

}  // namespace amble
