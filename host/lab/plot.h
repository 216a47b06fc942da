#pragma once

#include <string>
#include <vector>

namespace amble {

struct PlotPoint {
  double x = 0;
  double y = 0;
};

enum class Stroke {
  kLine,
  kDots,    // A line with a dot at each point.
  kDashed,  // Worked out, not simulated.
};

struct Series {
  std::string name;
  Stroke stroke = Stroke::kLine;
  std::vector<PlotPoint> points;
};

struct Axis {
  std::string label;
  bool logarithmic = false;  // Values that are not positive are then left out of the picture.
};

struct Plot {
  std::string title;
  std::string subtitle;
  Axis x;
  Axis y;
  std::vector<Series> series;
};

// A picture with its own background, light or dark as the reader prefers.
std::string ToSvg(const Plot& plot);

// One row for each point, at full precision.
std::string ToCsv(const Plot& plot);

}  // namespace amble
