#pragma once

#include <cmath>

namespace amble::default_learner {

// Approvals, and the openings that there were for them. Both may be fractions.
struct Count {
  double liked = 0;
  double tries = 0;

  void Add(const Count& other, double share = 1) {
    liked += share * other.liked;
    tries += share * other.tries;
  }
};

// Close to `amount` while that is small, but never as much as `most`.
inline double Levelled(double amount, double most) { return amount * most / (amount + most); }

// A belief about a rate of approvals per try: a gamma distribution whose shape is `weight`.
struct Guess {
  double mean = 1;
  double weight = 1;

  Guess After(const Count& count) const {
    return {mean * (weight + count.liked) / (weight + mean * count.tries), weight + count.liked};
  }

  // Others' counts move the mean in full, but add less than `most` to the weight, so that the
  // user's own feedback can always overrule them.
  Guess AfterHearing(const Count& count, double most) const {
    return {After(count).mean, weight + Levelled(count.liked, most)};
  }

  // What a count made under this guess says about the guess's own source. Its worth levels off, so
  // one much-seen site cannot speak for its whole category.
  double Say(const Count& count) const { return weight / (weight + mean * count.tries); }

  double Hope(double optimism) const { return mean * (1 + optimism / std::sqrt(weight)); }
};

}  // namespace amble::default_learner
