#pragma once

#include <array>
#include <cstddef>

namespace amble::default_learner {

// Two accounts of how people approve pages. The learner keeps both and trusts the one that
// predicts this user better.
enum Habit : std::size_t {
  kSteady,  // Any page may please, each with a chance of its own.
  kMoody,   // Each search is for one topic, as in the surfing paper.
};

inline constexpr std::array kHabits{kSteady, kMoody};

template <typename T>
using PerHabit = std::array<T, kHabits.size()>;

}  // namespace amble::default_learner
