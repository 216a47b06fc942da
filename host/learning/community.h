#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "learning/learner.h"

namespace amble {

struct MemberApproval {
  SiteId site = 0;
  std::size_t length = 1;  // Y.
  double chance = 1;       // With which the member drew the site: ChanceOf() before Learn().
};

// What one member approved on one day.
using MemberDay = std::vector<MemberApproval>;

// However a member's day is made up, it moves at most this much chance, divided by the number of
// members. Alone, any larger step would end in the same place.
inline constexpr double kLargestMemberStep = 2;

// Equation 8 of the surfing paper: one strategy over a circle's sites, stepped by each day's mean
// gradient. The result is the same, bit for bit, in any order of members and approvals and under
// any numbering of the sites. So that all members agree, give every site of the circle an id,
// whether or not the user's catalog has it, and use the same settings, not the user's own.
class Community {
 public:
  // `state` is empty or an earlier Save(). The strategy is always over single sites.
  explicit Community(const Cells& state = {}, const PaperSettings& settings = {},
                     double largest_step = kLargestMemberStep);

  // Makes these the circle's sites too. A site also joins with its first approval.
  void Admit(std::span<const SiteId> sites);

  // Takes in the next day: one entry for each member, empty for those who approved nothing. A
  // member's several approvals count as their mean. Impossible ones are ignored, and a day without
  // approvals is no step. For a late record, start again from a Save() of before its day.
  void Step(std::span<const MemberDay> members);

  const std::map<SiteId, double>& strategy() const { return strategy_; }

  // Also the `circle` argument of MakePaperLearner; for several circles, append theirs.
  Cells Save() const;

 private:
  void ProjectStrategy();

  PaperSettings settings_;
  double largest_step_;
  std::map<SiteId, double> strategy_;
  double steps_ = 0;
};

}  // namespace amble
