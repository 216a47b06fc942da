#include "learning/default/strategy.h"

#include <algorithm>
#include <functional>
#include <random>

#include "learning/default/keep_heaviest.h"
#include "learning/default/tuning.h"
#include "learning/projection.h"

namespace amble::default_learner {
namespace {

double StoredShare(const StoredStrategy& stored, const Shelves& shelves, const Choice& choice) {
  const auto& shares = choice.site != 0 ? stored.sites : stored.categories;
  const auto found = shares.find(choice.site != 0 ? choice.site : shelves[choice.shelf].category);
  return found == shares.end() ? 0 : found->second;
}

template <typename Item, typename Weigh>
double TotalWeight(const std::vector<Item>& items, Weigh weigh) {
  double total = 0;
  for (const Item& item : items) total += static_cast<double>(std::invoke(weigh, item));
  return total;
}

template <typename Item, typename Weigh>
const Item& DrawByWeight(const std::vector<Item>& items, Weigh weigh, Rng& rng) {
  double left = std::uniform_real_distribution(0.0, TotalWeight(items, weigh))(rng);
  for (const Item& item : items) {
    left -= static_cast<double>(std::invoke(weigh, item));
    if (left < 0) return item;
  }
  return items.back();
}

}  // namespace

Floor::Floor(const std::vector<Choice>& choices, double share)
    : total(share), each(share / std::max(1.0, TotalWeight(choices, &Choice::sites))) {}

std::vector<Stake> StepStrategy(const StoredStrategy& stored, const Shelves& shelves,
                                const std::vector<Choice>& choices, const Today& today,
                                double gain) {
  double steepest = 0;
  for (const Choice& choice : choices) steepest = std::max(steepest, choice.Worth(today));

  // The gradient is scaled by its largest entry, so the step suits picky and easy users alike. An
  // entry that ends a whole unit below the largest projects to zero, and is left out.
  std::vector<Stake> stakes;
  std::vector<Block> blocks;
  for (const Choice& choice : choices) {
    const double step = gain * (choice.Worth(today) / steepest - 1);
    if (step <= -2) continue;
    stakes.push_back({choice});
    blocks.push_back({StoredShare(stored, shelves, choice) + step});
  }
  Project(blocks, 0);
  for (std::size_t i = 0; i < stakes.size(); ++i) stakes[i].share = blocks[i].value;
  std::erase_if(stakes, [](const Stake& stake) { return stake.share <= 0; });
  return stakes;
}

void ShareWithFavourites(std::vector<Stake>& stakes, const std::vector<Choice>& choices,
                         const Today& today, double share) {
  std::vector<Stake> favourites;
  double liked = 0;
  for (const Choice& choice : choices) {
    if (choice.liked <= 0) continue;
    const double worth = choice.Worth(today);
    favourites.push_back({choice, Levelled(choice.liked, tuning::kFavouriteLevel) * worth * worth});
    liked += choice.liked;
  }
  // A glance that was not quite a skip earns only a little of it.
  share *= std::min(liked, 1.0);
  const double total = TotalWeight(favourites, &Stake::share);
  if (total <= 0) return;
  for (Stake& stake : stakes) stake.share *= 1 - share;
  for (const auto& [choice, weight] : favourites)
    stakes.push_back({choice, share * weight / total});
}

StoredStrategy StoreStrategy(const std::vector<Stake>& stakes, const Shelves& shelves) {
  StoredStrategy stored;
  for (const auto& [choice, share] : stakes) {
    (choice.site != 0 ? stored.sites[choice.site]
                      : stored.categories[shelves[choice.shelf].category]) = std::min(share, 1.0);
  }
  KeepHeaviest(stored.sites, tuning::kMostStrategyEntries, std::identity());
  KeepHeaviest(stored.categories, tuning::kMostStrategyEntries, std::identity());
  return stored;
}

Choice DrawBySize(const std::vector<Choice>& choices, Rng& rng) {
  return DrawByWeight(choices, &Choice::sites, rng);
}

Choice DrawByShare(const std::vector<Stake>& stakes, Rng& rng) {
  return DrawByWeight(stakes, &Stake::share, rng).choice;
}

}  // namespace amble::default_learner
