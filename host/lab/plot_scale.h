#pragma once

#include <string>
#include <vector>

namespace amble {

// Maps values onto an axis with ticks at round numbers.
class PlotScale {
 public:
  struct Tick {
    double value = 0;
    std::string label;
  };

  PlotScale(std::vector<double> values, bool logarithmic);

  bool CanShow(double value) const;
  // From 0 at the start of the axis to 1 at its end.
  double Position(double value) const;
  std::vector<Tick> Ticks() const;

 private:
  double Transformed(double value) const;

  bool logarithmic_;
  // In powers of ten where the axis is logarithmic.
  double low_ = 0;
  double high_ = 1;
  double step_ = 1;
};

}  // namespace amble
