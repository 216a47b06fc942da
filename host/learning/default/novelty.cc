#include "learning/default/novelty.h"

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble::default_learner {

Novelty::Novelty(double adventure)
    : share_(tuning::kNewShare.At(adventure)),
      least_bonus_(tuning::kLeastNewBonus.At(adventure)),
      most_owed_(std::log(tuning::kMostNewBonus.At(adventure) / least_bonus_) / tuning::kNewPull) {}

double Novelty::OwedAfter(double owed, const Search& search, const Evidence& before) const {
  if (search.found_alone) return owed;
  // A surplus fades, or a newcomer's would excuse months without a new site.
  if (owed < 0) owed *= tuning::kSurplusKept;
  for (const View& view : search.views) owed += share_ - (before.sites.contains(view.site) ? 0 : 1);
  return std::min(owed, most_owed_);
}

double Novelty::Bonus(double owed) const {
  return least_bonus_ * std::exp(tuning::kNewPull * std::clamp(owed, 0.0, most_owed_));
}

}  // namespace amble::default_learner
