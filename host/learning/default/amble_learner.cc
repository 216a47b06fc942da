// The default learner. docs/default-learner.md explains the idea and maps these files.

#include <algorithm>
#include <cmath>
#include <random>

#include "learning/default/advisers.h"
#include "learning/default/cells.h"
#include "learning/default/choices.h"
#include "learning/default/lesson.h"
#include "learning/default/memory.h"
#include "learning/default/picker.h"
#include "learning/default/reason.h"
#include "learning/default/strategy.h"
#include "learning/default/today.h"
#include "learning/default/tuning.h"
#include "learning/learner.h"

namespace amble {
namespace {

// Only `memory_` is state. The taste, the choices and x are worked out from it anew after every
// search, which is why a restored learner is exact and why settings take effect at once.
class AmbleLearner final : public Learner {
 public:
  AmbleLearner(const Catalog& catalog, const AmbleSettings& settings, const Cells& state,
               const Cells& circle)
      : ids_(catalog.category.size()),
        adventure_(std::isnan(settings.adventure) ? AmbleSettings().adventure
                                                  : std::clamp(settings.adventure, 0.0, 1.0)),
        floor_share_(tuning::kFloorShare.At(adventure_)),
        shelves_(catalog, settings.interests),
        advisers_(shelves_, FriendsFromCells(circle)),
        memory_(MemoryFromCells(state)),
        taste_(shelves_, memory_.evidence) {
    Plan();
  }

  std::optional<Pick> Next(const Search& so_far, const Exclusions& exclusions, Rng& rng) override {
    if (shelves_.Sites() == 0) return std::nullopt;
    Picker picker(shelves_, taste_, so_far, exclusions, rng);
    std::optional<SiteId> site;
    if (so_far.views.empty()) {
      if (std::bernoulli_distribution(floor_share_)(rng)) {
        const SiteId any = shelves_.AnySite(rng);
        if (picker.Allows(any)) return Pick{any, Reason::kChance};
      }
      site = picker.From(DrawStake(rng));
    }
    if (!site) site = picker.Best(choices_, Today(shelves_, taste_, memory_.steadiness, so_far));
    if (!site) return std::nullopt;
    const bool remembers_all = memory_.evidence.sites.size() < tuning::kMostSites;
    return Pick{*site, ReasonFor(*site, so_far, shelves_, taste_, remembers_all)};
  }

  void Learn(const Search& search) override {
    if (search.views.empty()) return;
    if (std::ranges::count(search.views, Verdict::kApproved, &View::verdict) > 0) {
      memory_.strategy = StoreStrategy(stakes_, shelves_);
    }
    memory_.CountRepeats(search);
    memory_.Take(LessonOf(search, shelves_, taste_, memory_.steadiness), shelves_);
    taste_ = Taste(shelves_, memory_.evidence);
    Plan();
  }

  std::vector<double> Strategy() const override {
    std::vector<double> strategy(ids_);
    for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
      for (const SiteId site : shelves_[shelf].sites) strategy[site] = Floor();
    }
    for (const Stake& stake : stakes_) {
      if (stake.choice.site != 0) {
        strategy[stake.choice.site] = ChanceUnder(stake);
        continue;
      }
      for (const SiteId site : shelves_[stake.choice.shelf].sites) {
        if (!taste_.Find(site)) strategy[site] = ChanceUnder(stake);
      }
    }
    return strategy;
  }

  double ChanceOf(SiteId site) const override {
    const auto shelf = shelves_.OfSite(site);
    if (!shelf) return 0;
    const SiteId name = taste_.Find(site) ? site : 0;
    const auto stake = std::ranges::find_if(stakes_, [&](const Stake& other) {
      return other.choice.site == name && other.choice.shelf == *shelf;
    });
    return stake == stakes_.end() ? Floor() : ChanceUnder(*stake);
  }

  Cells Save() const override { return MemoryToCells(memory_); }

 private:
  // Completes a taste just made from the memory, and works out what follows from it.
  void Plan() {
    advisers_.Advise(taste_);
    choices_ = ListChoices(shelves_, taste_, adventure_, memory_.repeats);
    stakes_ =
        StepStrategy(memory_.strategy, shelves_, choices_,
                     Today(shelves_, taste_, memory_.steadiness, {}), tuning::kGain.At(adventure_));
  }

  const Choice& DrawStake(Rng& rng) const {
    double left = std::uniform_real_distribution()(rng);
    for (const Stake& stake : stakes_) {
      left -= stake.share;
      if (left < 0) return stake.choice;
    }
    return stakes_.back().choice;
  }

  double Floor() const { return floor_share_ / static_cast<double>(shelves_.Sites()); }

  double ChanceUnder(const Stake& stake) const {
    return Floor() + (1 - floor_share_) * stake.share / static_cast<double>(stake.choice.sites);
  }

  std::size_t ids_;
  double adventure_;
  double floor_share_;
  Shelves shelves_;
  Advisers advisers_;
  Memory memory_;
  Taste taste_;
  std::vector<Choice> choices_;
  std::vector<Stake> stakes_;
};

}  // namespace

std::unique_ptr<Learner> MakeAmbleLearner(const Catalog& catalog, const AmbleSettings& settings,
                                          const Cells& state, const Cells& circle) {
  return std::make_unique<AmbleLearner>(catalog, settings, state, circle);
}

}  // namespace amble
