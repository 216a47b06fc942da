#include "lab/rivals.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace amble {
namespace {

using SiteList = std::vector<SiteId>;

SiteList EverySite(const World& world) {
  SiteList sites(world.Sites());
  std::iota(sites.begin(), sites.end(), 1);
  return sites;
}

std::map<CategoryId, SiteList> SitesByCategory(const World& world) {
  std::map<CategoryId, SiteList> members;
  for (const SiteId site : EverySite(world)) members[world.catalog.category[site]].push_back(site);
  return members;
}

SiteId AnyOf(const SiteList& sites, Rng& rng) {
  return sites[std::uniform_int_distribution<std::size_t>(0, sites.size() - 1)(rng)];
}

class RandomRival final : public Guide {
 public:
  explicit RandomRival(SiteList sites) : sites_(std::move(sites)) {}

  std::optional<SiteId> Next(const Search& /*so_far*/, Rng& rng) override {
    return AnyOf(sites_, rng);
  }

 private:
  SiteList sites_;
};

class ThompsonRival final : public Guide {
 public:
  explicit ThompsonRival(const World& world) : catalog_(world.catalog) {
    for (auto& [category, sites] : SitesByCategory(world)) arms_[category].sites = std::move(sites);
  }

  std::optional<SiteId> Next(const Search& so_far, Rng& rng) override {
    if (!so_far.views.empty()) Tally(so_far.views.back());
    const Arm* best = &arms_.begin()->second;
    double best_odds = 0;
    for (const auto& [category, arm] : arms_) {
      const double hits = std::gamma_distribution(arm.approved)(rng);
      const double odds = hits / std::gamma_distribution(arm.skipped)(rng);
      if (odds > best_odds) {
        best = &arm;
        best_odds = odds;
      }
    }
    return AnyOf(best->sites, rng);
  }

  void Learn(const Search& search) override { Tally(search.views.back()); }

 private:
  struct Arm {
    SiteList sites;
    double approved = 1;
    double skipped = 1;
  };

  void Tally(const View& view) {
    Arm& arm = arms_[catalog_.category[view.site]];
    ++(view.verdict == Verdict::kApproved ? arm.approved : arm.skipped);
  }

  const Catalog& catalog_;
  std::map<CategoryId, Arm> arms_;
};

class AllKnowing final : public Guide {
 public:
  AllKnowing(const World& world, const Surfer& surfer) {
    Profile belief = FinalInterests(world, surfer);
    const auto chance = [&](SiteId site) {
      return std::inner_product(belief.begin(), belief.end(), world.coverage[site].begin(), 0.0);
    };
    for (SiteList left = EverySite(world); !left.empty() && order_.size() < kSurferPatience;) {
      const auto best = std::ranges::max_element(left, {}, chance);
      order_.push_back(*best);
      left.erase(best);
      if (surfer.kind != SurferKind::kMoody) continue;
      for (std::size_t topic = 0; topic < belief.size(); ++topic) {
        belief[topic] *= 1 - world.coverage[order_.back()][topic];
      }
    }
  }

  std::optional<SiteId> Next(const Search& so_far, Rng& /*rng*/) override {
    return order_[so_far.views.size() % order_.size()];
  }

 private:
  SiteList order_;
};

}  // namespace

std::unique_ptr<Guide> MakeRandomRival(const World& world) {
  return std::make_unique<RandomRival>(EverySite(world));
}

std::unique_ptr<Guide> MakeTickedRival(const World& world, const Surfer& surfer) {
  constexpr int kTicks = 5;
  std::multimap<double, SiteList, std::greater<>> by_appeal;
  for (const auto& [category, sites] : SitesByCategory(world)) {
    double appeal = 0;
    for (const SiteId site : sites)
      appeal += SteadyAppeal(world.coverage[site], world.surfers[surfer.number]);
    by_appeal.emplace(appeal / static_cast<double>(sites.size()), sites);
  }
  SiteList ticked;
  for (int ticks = 0; const auto& [appeal, sites] : by_appeal) {
    if (ticks++ < kTicks) ticked.insert(ticked.end(), sites.begin(), sites.end());
  }
  return std::make_unique<RandomRival>(std::move(ticked));
}

std::unique_ptr<Guide> MakeThompsonRival(const World& world) {
  return std::make_unique<ThompsonRival>(world);
}

std::unique_ptr<Guide> MakeAllKnowing(const World& world, const Surfer& surfer) {
  return std::make_unique<AllKnowing>(world, surfer);
}

}  // namespace amble
