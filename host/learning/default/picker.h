#pragma once

#include <optional>
#include <vector>

#include "learning/default/choices.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/default/today.h"
#include "learning/types.h"

namespace amble {

// Turns choices into a site that one call of Next may show.
class Picker {
 public:
  Picker(const Shelves& shelves, const Taste& taste, const Search& so_far,
         const Exclusions& exclusions, Rng& rng);

  bool Allows(SiteId site) const;

  // Uniform over the choice's sites when none is barred; nothing when all are.
  std::optional<SiteId> From(const Choice& choice);

  // From the worthiest choice that has a site to give.
  std::optional<SiteId> Best(const std::vector<Choice>& choices, const Today& today);

 private:
  bool IsBarred(SiteId site) const;

  const Shelves& shelves_;
  const Taste& taste_;
  const Exclusions& exclusions_;
  Rng& rng_;
  std::vector<SiteId> shown_;  // Sorted.
};

}  // namespace amble
