#include "lab/contest.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "lab/objective.h"
#include "lab/race.h"
#include "lab/rivals.h"
#include "lab/surfer.h"
#include "learning/friends.h"

namespace amble {
namespace {

constexpr std::array<std::pair<std::string_view, SurferKind>, 2> kLastingKinds{
    {{"Moody", SurferKind::kMoody}, {"Steady", SurferKind::kSteady}}};

std::unique_ptr<Guide> AmbleGuide(const World& world, const Cells& circle = {}) {
  return GuideBy(MakeAmbleLearner(world.catalog, {}, {}, circle));
}

Entrant AmbleEntrant(std::string name, const World& world) {
  return {std::move(name), [&](const Surfer&) { return AmbleGuide(world); }};
}

std::vector<Entrant> RivalEntrants(const World& world) {
  const auto paper = [&](PaperSettings settings, Repeats repeats) -> MakeGuide {
    const auto entries = settings.over_categories ? world.Topics() : world.Sites();
    settings.floor = 0.05 / static_cast<double>(entries);
    return [=, &world](const Surfer&) {
      return GuideBy(MakePaperLearner(world.catalog, settings, {}, {}), repeats);
    };
  };
  return {
      {"Random", [&](const Surfer&) { return MakeRandomRival(world); }},
      {"Five ticked categories",
       [&](const Surfer& surfer) { return MakeTickedRival(world, surfer); }},
      {"Thompson sampling", [&](const Surfer&) { return MakeThompsonRival(world); }},
      {"Paper", paper({}, Repeats::kAllowed)},
      {"Paper, no repeats", paper({}, Repeats::kBarred)},
      {"Paper, small gain", paper({.gain = 1e-4}, Repeats::kBarred)},
      {"Paper, categories", paper({.gain = 3e-3, .over_categories = true}, Repeats::kBarred)},
  };
}

Findings RunContest(const Trial& trial, SurferKind kind, std::string title) {
  const World& world = trial.world;
  const std::vector<Entrant> rivals = RivalEntrants(world);
  const Surfer manner{.kind = kind};
  Race race(trial, std::move(title), world.surfers.size(), rivals.size() + 2);
  const auto run = [&](const Entrant& entrant, Stroke stroke) {
    const Showing showing = race.Run(entrant, manner, stroke);
    race.Note(entrant.name + ": clicks in the second half", showing.late_clicks);
    return showing;
  };
  const Showing amble = run(AmbleEntrant("Amble", world), Stroke::kDots);
  double best_rival = kSurferPatience;
  for (const Entrant& rival : rivals)
    best_rival = std::min(best_rival, run(rival, Stroke::kLine).late_clicks);
  run({"All-knowing", [&](const Surfer& surfer) { return MakeAllKnowing(world, surfer); }},
      Stroke::kDashed);
  race.Note("Amble's lead over the best rival (times)", best_rival / amble.late_clicks);
  race.Note("Amble's pages from new sites (%)", 100 * amble.late_new_sites);
  return race.findings();
}

// Everyone else, the most alike first.
std::vector<std::size_t> OthersByLikeness(const World& world, std::size_t surfer) {
  std::vector<std::size_t> others(world.surfers.size());
  std::iota(others.begin(), others.end(), 0);
  std::erase(others, surfer);
  std::ranges::stable_sort(others, {}, [&](std::size_t other) {
    return ProfileDistance(world.surfers[surfer], world.surfers[other]);
  });
  return others;
}

// Friends who have been ambling for twice as long as the newcomer will.
class FriendPool {
 public:
  static constexpr std::size_t kCircle = 12;

  explicit FriendPool(const Trial& trial) : trial_(trial) {}

  std::unique_ptr<Guide> GuideWithFriends(const Surfer& newcomer, bool alike) {
    std::vector<std::size_t> others = OthersByLikeness(trial_.world, newcomer.number);
    if (!alike) std::ranges::reverse(others);
    others.resize(std::min(others.size(), kCircle));
    std::vector<Friend> friends;
    friends.reserve(others.size());
    for (const std::size_t other : others) friends.push_back(FriendOf({other, newcomer.kind}));
    return AmbleGuide(trial_.world, DigestFriends(trial_.world.catalog, {}, friends).cells);
  }

 private:
  const Friend& FriendOf(const Surfer& surfer) {
    Friend& known = friends_[{surfer.number, surfer.kind}];
    if (known.searches.empty()) {
      known.searches =
          Surf(trial_.world, surfer, *AmbleGuide(trial_.world), 2 * trial_.days, trial_.seed);
    }
    return known;
  }

  const Trial& trial_;
  std::map<std::pair<std::size_t, SurferKind>, Friend> friends_;
};

}  // namespace

Findings RunMoodyContest(const Trial& trial) {
  return RunContest(trial, SurferKind::kMoody, "Surfers who want one topic a day");
}

Findings RunSteadyContest(const Trial& trial) {
  return RunContest(trial, SurferKind::kSteady, "Surfers with a steady taste");
}

Findings RunChangingContest(const Trial& trial) {
  return RunContest(trial, SurferKind::kChanging, "Surfers whose taste changes halfway");
}

Findings RunEngagement(const Trial& trial) {
  Race race(trial, "Surfers who approve one pleasing page in three", trial.world.surfers.size(),
            2 * kLastingKinds.size());
  for (const auto& [name, kind] : kLastingKinds) {
    for (const bool watched : {false, true}) {
      const std::string label =
          fmt::format("{}, {} engagement", name, watched ? "with" : "without");
      const Surfer manner{.kind = kind, .approves = 1.0 / 3, .watched = watched};
      race.Note(label + ": clicks", race.Run(AmbleEntrant(label, trial.world), manner).clicks);
    }
  }
  return race.findings();
}

Findings RunFriends(const Trial& trial) {
  // Most of the surfers are there to be chosen from as friends.
  const std::size_t newcomers = 1 + (trial.world.surfers.size() - 1) / 10;
  Race race(trial, "A newcomer with twelve friends", newcomers, 3 * kLastingKinds.size());
  FriendPool pool(trial);
  for (const auto& [name, kind] : kLastingKinds) {
    const auto with_friends = [&](bool alike) {
      return [&, alike](const Surfer& surfer) { return pool.GuideWithFriends(surfer, alike); };
    };
    for (const Entrant& entrant :
         {AmbleEntrant(fmt::format("{}, alone", name), trial.world),
          {fmt::format("{}, like-minded friends", name), with_friends(true)},
          {fmt::format("{}, unlike friends", name), with_friends(false)}}) {
      race.Note(entrant.name + ": clicks", race.Run(entrant, {.kind = kind}).clicks);
    }
  }
  return race.findings();
}

}  // namespace amble
