#include "learning/default/evidence.h"

#include <algorithm>
#include <functional>

#include "learning/default/keep_heaviest.h"
#include "learning/default/tuning.h"

namespace amble::default_learner {
namespace {

void AddCount(double& sum, double count) { sum = std::min(sum + count, kLargestCount); }

void AddTally(Tally& sum, const Tally& tally, double share) {
  AddCount(sum.liked, share * tally.liked);
  for (const Habit habit : kHabits) AddCount(sum.tries[habit], share * tally.tries[habit]);
}

void ScaleTally(Tally& tally, double share) {
  tally.liked *= share;
  for (double& tries : tally.tries) tries *= share;
}

// Approvals, plus those that were to be expected: a skip says little where skips are the rule.
double WeighTally(const Tally& tally) {
  double weight = tally.liked;
  for (const Habit habit : kHabits) weight += tuning::kLevel[habit] * tally.tries[habit];
  return weight;
}

}  // namespace

void Evidence::Add(const Evidence& other, double share) {
  for (const auto& [site, tally] : other.sites) AddTally(sites[site], tally, share);
  for (const auto& [id, tally] : other.categories) AddTally(categories[id], tally, share);
  for (const auto& [id, searches] : other.moods) AddCount(moods[id], share * searches);
}

void Evidence::Scale(double share) {
  for (auto& [site, tally] : sites) ScaleTally(tally, share);
  for (auto& [id, tally] : categories) ScaleTally(tally, share);
  for (auto& [id, searches] : moods) searches *= share;
}

void Evidence::Trim(const Shelves& shelves, std::size_t most_sites) {
  for (const auto& [site, tally] : KeepHeaviest(sites, most_sites, WeighTally)) {
    if (const auto shelf = shelves.OfSite(site)) {
      AddTally(categories[shelves[*shelf].category], tally, 1);
    }
  }
  KeepHeaviest(categories, tuning::kMostCategories, WeighTally);
  KeepHeaviest(moods, tuning::kMostCategories, std::identity());
}

double Liking(const View& view) {
  if (view.verdict == Verdict::kApproved) return 1;
  if (view.verdict == Verdict::kLess || !(view.engagement > 0)) return 0;
  // Squared, since a glance at a page earns some engagement too.
  const double engagement = std::min(view.engagement, 1.0);
  return tuning::kEngagementWorth * engagement * engagement;
}

}  // namespace amble::default_learner
