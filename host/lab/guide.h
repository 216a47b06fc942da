#pragma once

#include <memory>
#include <optional>

#include "learning/learner.h"

namespace amble {

// Whatever picks a simulated surfer's pages: one of Amble's learners, or a rival.
class Guide {
 public:
  virtual ~Guide() = default;

  virtual std::optional<SiteId> Next(const Search& so_far, Rng& rng) = 0;
  virtual void Learn(const Search& /*search*/) {}
};

enum class Repeats { kAllowed, kBarred };  // Of a site within one search.

std::unique_ptr<Guide> GuideBy(std::unique_ptr<Learner> learner,
                               Repeats repeats = Repeats::kAllowed);

}  // namespace amble
