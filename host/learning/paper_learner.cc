// The mechanism of Ioannidis and Massoulié, "Surfing the Blogosphere", sections III and VI.

#include <algorithm>
#include <utility>

#include "learning/learner.h"
#include "learning/paper_cells.h"
#include "learning/rating.h"
#include "learning/site_chances.h"
#include "learning/sparse_strategy.h"

namespace amble {
namespace {

class PaperLearner final : public Learner {
 public:
  PaperLearner(const Catalog& catalog, const PaperSettings& settings, const Cells& state,
               const Cells& circle)
      : catalog_(catalog), settings_(settings), chances_(catalog), own_(LoadStrategy(state)) {
    for (const Cell& cell : state) {
      if (IsOwn(cell, kPaperSteps) && HoldsCount(cell)) steps_ = cell.value;
    }
    for (const Cell& cell : circle) {
      if (cell.kind == kCommonChance && HoldsChance(cell) && catalog.Has(cell.site)) {
        common_[cell.site] += cell.value;
      }
    }
    UpdateChances();
  }

  std::optional<Pick> Next(const Search& /*so_far*/, const Exclusions& exclusions,
                           Rng& rng) override {
    const std::optional<SiteId> site = chances_.Draw(exclusions, rng);
    if (!site) return std::nullopt;
    return Pick{*site, steps_ > 0 || !common_.empty() ? Reason::kStrategy : Reason::kChance};
  }

  void Learn(const Search& search) override {
    const auto approved = std::ranges::find(search.views, Verdict::kApproved, &View::verdict);
    if (search.found_alone || approved == search.views.end()) return;
    const SiteId site = approved->site;
    if (!catalog_.Has(site)) return;

    // Equation 5 needs the chance of the draw as it was made, which in a circle is not own_'s.
    const CategoryId category = catalog_.category[site];
    const double chance = chances_.Of(site) * (settings_.over_categories ? SizeOf(category) : 1);
    const auto length = static_cast<std::size_t>(approved - search.views.begin()) + 1;
    ++steps_;
    own_.Raise(
        settings_.over_categories ? category : site,
        settings_.gain.value_or(1 / steps_) * SampledGradient(settings_.rating, length, chance));
    UpdateChances();
  }

  std::vector<double> Strategy() const override { return chances_.ToVector(); }

  double ChanceOf(SiteId site) const override { return chances_.Of(site); }

  // The sites that are left keep their proportions.
  std::vector<double> StrategyWithout(const Exclusions& exclusions) const override {
    std::vector<double> chances = Strategy();
    if (exclusions.sites.empty() && exclusions.categories.empty()) return chances;
    double left = 0;
    for (SiteId site = 0; site < chances.size(); ++site) {
      if (exclusions.sites.contains(site) ||
          exclusions.categories.contains(catalog_.category[site])) {
        chances[site] = 0;
      }
      left += chances[site];
    }
    if (left > 0) {
      for (double& chance : chances) chance /= left;
    }
    return chances;
  }

  Cells Save() const override {
    if (steps_ == 0 && own_.raised().empty()) return {};
    const std::uint16_t index = settings_.over_categories;
    Cells cells{{.kind = kPaperSteps, .index = index, .value = steps_},
                {.kind = kPaperLevel, .index = index, .value = own_.level()}};
    for (const auto& [id, chance] : own_.raised()) {
      Cell& cell = cells.emplace_back(Cell{.kind = kPaperChance, .index = index, .value = chance});
      (settings_.over_categories ? cell.category : cell.site) = id;
    }
    return cells;
  }

 private:
  bool IsOwn(const Cell& cell, PaperCell kind) const {
    return cell.kind == kind && cell.index == static_cast<int>(settings_.over_categories);
  }

  double SizeOf(CategoryId category) const {
    const auto& members = chances_.members();
    return category < members.size() ? static_cast<double>(members[category].size()) : 0;
  }

  // What has left the catalog is dropped, and what has joined it starts at the common level.
  SparseStrategy LoadStrategy(const Cells& state) const {
    const bool grouped = settings_.over_categories;
    double level = 0;
    SparseStrategy::Raised raised;
    for (const Cell& cell : state) {
      if (!HoldsChance(cell)) continue;
      if (IsOwn(cell, kPaperLevel)) level = cell.value;
      if (IsOwn(cell, kPaperChance) &&
          (grouped ? SizeOf(cell.category) > 0 : catalog_.Has(cell.site))) {
        raised[grouped ? cell.category : cell.site] = cell.value;
      }
    }
    const auto categories = static_cast<std::size_t>(std::ranges::count_if(
        chances_.members(), [](const auto& sites) { return !sites.empty(); }));
    return {grouped ? categories : chances_.site_count(), settings_.floor, level,
            std::move(raised)};
  }

  void UpdateChances() {
    std::vector<double> levels(chances_.members().size(), own_.level());
    if (settings_.over_categories) {
      for (CategoryId category = 0; category < levels.size(); ++category) {
        levels[category] = own_.ChanceOf(category) / std::max(1.0, SizeOf(category));
      }
      chances_.Assign(std::move(levels), {});
    } else {
      chances_.Assign(std::move(levels), own_.raised());
    }
    if (common_.empty()) return;

    // Sites outside the circle keep the share that a random pick would give them, up to a half.
    const double inside =
        static_cast<double>(common_.size()) / static_cast<double>(chances_.site_count());
    chances_.Reserve(common_, std::max(inside, 0.5), settings_.floor);
  }

  const Catalog& catalog_;
  PaperSettings settings_;
  SiteChances chances_;             // What pages are drawn from: own_, joined with common_.
  SparseStrategy own_;              // x, or section VI's v.
  SiteChances::Exceptions common_;  // The sum of the user's circles' strategies.
  double steps_ = 0;
};

}  // namespace

std::unique_ptr<Learner> MakePaperLearner(const Catalog& catalog, const PaperSettings& settings,
                                          const Cells& state, const Cells& circle) {
  return std::make_unique<PaperLearner>(catalog, settings, state, circle);
}

}  // namespace amble
