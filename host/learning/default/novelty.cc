#include "learning/default/novelty.h"

#include <algorithm>
#include <cmath>

#include "learning/default/tuning.h"

namespace amble::default_learner {

Novelty::Novelty(double adventure)
    : share_(tuning::kNewShare.At(adventure)),
      least_bonus_(tuning::kLeastNewBonus.At(adventure)),
      most_owed_(std::log(tuning::kMostNewBonus.At(adventure) / least_bonus_) / tuning::kNewPull) {}

double Novelty::OwedAfter(double owed, bool is_new) const {
  return std::clamp(owed + share_ - (is_new ? 1 : 0), -tuning::kMostNewCredit, most_owed_);
}

double Novelty::Bonus(double owed) const {
  return least_bonus_ * std::exp(tuning::kNewPull * std::clamp(owed, 0.0, most_owed_));
}

}  // namespace amble::default_learner
