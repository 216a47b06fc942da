// The default learner. docs/default-learner.md explains the idea and maps these files.

#include <algorithm>
#include <cmath>
#include <random>
#include <span>

#include "learning/default/advisers.h"
#include "learning/default/cells.h"
#include "learning/default/choices.h"
#include "learning/default/lesson.h"
#include "learning/default/memory.h"

#include "learning/default/novelty.h"
#include "learning/default/reason.h"
#include "learning/default/strategy.h"
#include "learning/default/today.h"
#include "learning/default/tuning.h"
#include "learning/learner.h"

namespace amble::default_learner {
namespace {

// Only `memory_` is state. The taste, the choices and x are worked out from it anew, which is why
// a restored learner is exact and why settings and friends take effect at once.
class AmbleLearner final : public Learner {
 public:
  AmbleLearner(const Catalog& catalog, const AmbleSettings& settings, const Cells& state,
               const FriendsMemory& circle)
      : ids_(catalog.category.size()),
        adventure_(std::isnan(settings.adventure) ? AmbleSettings().adventure
                                                  : std::clamp(settings.adventure, 0.0, 1.0)),
        novelty_(adventure_),
        shelves_(catalog, settings.interests),
        advisers_(shelves_, circle.friends),
        memory_(MemoryFromCells(state)),
        taste_(advisers_.Advise(memory_.evidence)),
        choices_(shelves_, taste_, novelty_.Bonus(memory_.new_pages_owed)) {
    // Until they show otherwise, newcomers are taken to share their friends' habit.
    if (memory_.evidence.sites.empty() && !circle.friends.empty()) {
      memory_.leanings = Leanings{.steady = tuning::kHabitShared * circle.steady_leaning}.Bounded();
    }
  }

  std::optional<Pick> Next(const Search& so_far, const Exclusions& exclusions, Rng& rng) override {
    const Barred barred(shelves_, so_far, exclusions);
    const std::vector<Choice> open = choices_.Open(barred);
    if (open.empty()) return std::nullopt;

    SiteId site = 0;
    if (!so_far.views.empty()) {
      const Today today(shelves_, taste_, memory_.leanings, so_far);
      site = choices_.Draw(Worthiest(open, today, rng), barred, rng);
    } else if (std::bernoulli_distribution(FloorShare())(rng)) {
      return Pick{choices_.Draw(DrawBySize(open, rng), barred, rng), Reason::kChance};
    } else {
      site = choices_.Draw(DrawByShare(StakesIn(open), rng), barred, rng);
    }
    const bool remembers_all = memory_.evidence.sites.size() < tuning::kMostSites;
    return Pick{site, ReasonFor(site, so_far, shelves_, taste_, remembers_all)};
  }

  void Learn(const Search& search) override {
    if (search.views.empty()) return;
    if (shelves_.Size() > 0 &&
        std::ranges::count(search.views, Verdict::kApproved, &View::verdict) > 0) {
      memory_.strategy = StoreStrategy(Step(AllChoices(), NewDay()), shelves_);
    }
    memory_.new_pages_owed = novelty_.OwedAfter(memory_.new_pages_owed, search, memory_.evidence);
    memory_.Take(LessonOf(search, shelves_, taste_, memory_.leanings), shelves_);
    taste_ = advisers_.Advise(memory_.evidence);
    choices_ = Choices(shelves_, taste_, novelty_.Bonus(memory_.new_pages_owed));
  }

  std::vector<double> Strategy() const override { return StrategyWithout({}); }

  std::vector<double> StrategyWithout(const Exclusions& exclusions) const override {
    const Barred barred(shelves_, {}, exclusions);
    const std::vector<Choice> open = choices_.Open(barred);
    const Floor floor(open, FloorShare());
    std::vector<double> strategy(ids_);
    for (SiteId site = 0; site < ids_; ++site) strategy[site] = barred.Has(site) ? 0 : floor.each;
    for (const Stake& stake : StakesIn(open)) {
      const Choice& choice = stake.choice;
      const auto sites =
          choice.site != 0 ? std::span(&choice.site, 1) : shelves_[choice.shelf].sites;
      for (const SiteId site : sites) {
        if (strategy[site] > 0 && choices_.Holds(choice, site))
          strategy[site] += floor.Above(stake);
      }
    }
    return strategy;
  }

  double ChanceOf(SiteId site) const override {
    const auto shelf = shelves_.OfSite(site);
    if (!shelf) return 0;
    const std::vector<Choice> all = AllChoices();
    const Floor floor(all, FloorShare());
    double chance = floor.each;
    for (const Stake& stake : StakesIn(all)) {
      if (stake.choice.shelf == *shelf && choices_.Holds(stake.choice, site)) {
        chance += floor.Above(stake);
      }
    }
    return chance;
  }

  Cells Save() const override { return MemoryToCells(memory_); }

 private:
  std::vector<Choice> AllChoices() const { return choices_.Open(Barred(shelves_, {}, {})); }

  double FloorShare() const { return tuning::kFloorShare.At(adventure_); }

  Today NewDay() const { return {shelves_, taste_, memory_.leanings, {}}; }

  std::vector<Stake> Step(const std::vector<Choice>& open, const Today& today) const {
    return StepStrategy(memory_.strategy, shelves_, open, today, tuning::kGain.At(adventure_));
  }

  std::vector<Stake> StakesIn(const std::vector<Choice>& open) const {
    if (open.empty()) return {};
    const Today today = NewDay();
    std::vector<Stake> stakes = Step(open, today);
    ShareWithFavourites(stakes, open, today, tuning::kFavouritesShare.At(adventure_));
    return stakes;
  }

  std::size_t ids_;
  double adventure_;
  Novelty novelty_;
  Shelves shelves_;
  Advisers advisers_;
  Memory memory_;
  Taste taste_;
  Choices choices_;
};

}  // namespace
}  // namespace amble::default_learner

namespace amble {

std::unique_ptr<Learner> MakeAmbleLearner(const Catalog& catalog, const AmbleSettings& settings,
                                          const Cells& state, const Cells& circle) {
  return std::make_unique<default_learner::AmbleLearner>(catalog, settings, state,
                                                         default_learner::FriendsFromCells(circle));
}

}  // namespace amble
