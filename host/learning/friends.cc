#include "learning/friends.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "learning/default/cells.h"
#include "learning/default/lesson.h"
#include "learning/default/likeness.h"
#include "learning/default/memory.h"

#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

template <typename T>
std::span<const T> Latest(std::span<const T> items, std::size_t most) {
  return items.last(std::min(items.size(), most));
}

std::span<const View> LatestViews(const Search& search) {
  return Latest<View>(search.views, tuning::kMostViewsPerSearch);
}

// Learns from the searches as their owner's learner would, but refits only now and then.
Memory Study(std::span<const Search> searches, const Shelves& shelves) {
  constexpr std::size_t kSearchesPerFit = 5;
  Memory memory;
  Taste taste(shelves, memory.evidence);
  std::size_t studied = 0;
  for (const Search& search : Latest(searches, kSearchesPerFriend)) {
    const auto views = LatestViews(search);
    const Search bounded{{views.begin(), views.end()}, search.found_alone};
    memory.Take(LessonOf(bounded, shelves, taste, memory.leanings), shelves);
    if (++studied % kSearchesPerFit == 0) taste = Taste(shelves, memory.evidence);
  }
  return memory;
}

// Plain counts, which are enough to rank thousands of friends: each approval is taken to show the
// topic of its search.
Evidence Skim(std::span<const Search> searches, const Catalog& catalog) {
  Evidence evidence;
  for (const Search& search : Latest(searches, kSearchesPerFriend)) {
    for (const View& view : LatestViews(search)) {
      if (!catalog.Has(view.site)) continue;
      Tally& tally = evidence.sites[view.site];
      const double liked = Liking(view);
      tally.liked += liked;
      tally.tries[kSteady] += 1;
      tally.tries[kMoody] += liked;  // Leaves the moody rates at one, so only `moods` speaks.
      if (liked > 0) evidence.moods[catalog.category[view.site]] += liked;
    }
  }
  return evidence;
}

FriendsDigest Digest(const Catalog& catalog, std::span<const Search> own,
                     std::span<const Friend> friends) {
  const Shelves shelves(catalog, {});
  const Memory memory = Study(own, shelves);
  const Taste taste(shelves, memory.evidence);
  const double steady = ChanceFromLogOdds(memory.leanings.steady);

  FriendsDigest digest;
  std::vector<double> use;
  for (const Friend& other : friends) {
    const Evidence evidence = Skim(other.searches, catalog);
    const PerHabit<double> likeness = Likeness(taste, Taste(shelves, evidence), shelves);
    digest.likeness.push_back(std::lerp(likeness[kMoody], likeness[kSteady], steady));
    // Among equally alike friends, as all are to a newcomer, those who saw more come first.
    const auto seen = static_cast<double>(evidence.sites.size());
    use.push_back(digest.likeness.back() * seen / (seen + 10));
  }

  std::vector<std::size_t> ranking(friends.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::erase_if(ranking, [&](std::size_t index) { return use[index] == 0; });
  std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t index) { return use[index]; });
  ranking.resize(std::min(ranking.size(), tuning::kMostFriends));

  FriendsMemory kept;
  for (const std::size_t index : ranking) {
    Memory other = Study(friends[index].searches, shelves);
    other.evidence.Trim(shelves, tuning::kMostSitesPerFriend);
    kept.friends.push_back(std::move(other.evidence));
    kept.steady_leaning += other.leanings.steady / static_cast<double>(ranking.size());
  }
  digest.cells = FriendsToCells(kept);
  return digest;
}

}  // namespace
}  // namespace amble::default_learner

namespace amble {

FriendsDigest DigestFriends(const Catalog& catalog, std::span<const Search> own,
                            std::span<const Friend> friends) {
  return default_learner::Digest(catalog, own, friends);
}

}  // namespace amble
