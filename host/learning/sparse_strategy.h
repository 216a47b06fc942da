#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace amble {

// A point of D_ε over sites or categories. Equation 4 treats all that were never approved alike, so
// they share one level, and work follows only the few that stand above it.
class SparseStrategy {
 public:
  using Raised = std::map<std::uint32_t, double>;

  // Over `size` entries, `raised` among them. Keeps the values where they lie in D_ε, and otherwise
  // takes the nearest point that does.
  SparseStrategy(std::size_t size, double floor, double level, Raised raised);

  // Equation 4, for a gradient with one entry: adds `step` to it and projects.
  void Raise(std::uint32_t id, double step);

  double ChanceOf(std::uint32_t id) const;
  double level() const { return level_; }
  const Raised& raised() const { return raised_; }

 private:
  double CountAtLevel() const { return static_cast<double>(size_ - raised_.size()); }
  bool IsFeasible() const;
  void MakeFeasible();

  std::size_t size_;
  double floor_;
  double level_;
  Raised raised_;
};

}  // namespace amble
