#pragma once

#include <memory>

#include "lab/guide.h"
#include "lab/surfer.h"
#include "lab/world.h"

namespace amble {

// What a user could choose instead of Amble. The world must outlive each of them.

std::unique_ptr<Guide> MakeRandomRival(const World& world);

// Picks at random from the five categories that truly suit the surfer best at the start.
std::unique_ptr<Guide> MakeTickedRival(const World& world, const Surfer& surfer);

// The textbook bandit, with categories as its arms.
std::unique_ptr<Guide> MakeThompsonRival(const World& world);

// No rival but a limit: it knows p and the surfer's final d, and always shows the likeliest site.
std::unique_ptr<Guide> MakeAllKnowing(const World& world, const Surfer& surfer);

}  // namespace amble
