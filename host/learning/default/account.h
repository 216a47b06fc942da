#pragma once

#include <array>
#include <cstddef>

#include "learning/default/habit.h"

namespace amble::default_learner {

// An account of the user is a habit and an outlook. The learner weighs them against each other.
struct Account {
  Habit habit = kSteady;
  bool advised = false;
};

inline constexpr std::array<Account, 4> kAccounts{
    {{kSteady, false}, {kMoody, false}, {kSteady, true}, {kMoody, true}}};

template <typename T>
using PerAccount = std::array<T, kAccounts.size()>;

}  // namespace amble::default_learner
