#include "lab/plot_scale.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace amble {
namespace {

constexpr double kMostTickGaps = 7;

// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double RoundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

std::string PowerOfTenLabel(int exponent) {
  if (std::abs(exponent) <= 3) return fmt::format("{:g}", std::pow(10, exponent));
  constexpr auto kRaised =
      std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
  std::string label = "10";
  for (const char c : std::to_string(exponent)) label += c == '-' ? "⁻" : kRaised.at(c - '0');
  return label;
}

}  // namespace

PlotScale::PlotScale(std::vector<double> values, bool logarithmic) : logarithmic_(logarithmic) {
  std::erase_if(values, [&](double value) { return !CanShow(value); });
  if (values.empty()) return;
  low_ = Transformed(std::ranges::min(values));
  high_ = Transformed(std::ranges::max(values));
  if (high_ - low_ < 1e-12) high_ = low_ + 1;
  step_ = RoundStep(std::max((high_ - low_) / kMostTickGaps, logarithmic ? 1.0 : 0.0));
  low_ = std::floor(low_ / step_ + 1e-9) * step_;
  // A whole empty decade would squeeze the curves, so a logarithmic axis ends just past its data.
  high_ = logarithmic ? high_ + (high_ - low_) / 40 : std::ceil(high_ / step_ - 1e-9) * step_;
}

bool PlotScale::CanShow(double value) const { return std::isfinite(Transformed(value)); }

double PlotScale::Position(double value) const {
  return (Transformed(value) - low_) / (high_ - low_);
}

std::vector<PlotScale::Tick> PlotScale::Ticks() const {
  std::vector<Tick> ticks;
  for (int i = 0; low_ + i * step_ <= high_ + step_ * 1e-6; ++i) {
    const double at = (std::round(low_ / step_) + i) * step_;
    ticks.push_back(logarithmic_ ? Tick{std::pow(10, at), PowerOfTenLabel(static_cast<int>(at))}
                                 : Tick{at, fmt::format("{:.10g}", at)});
  }
  return ticks;
}

double PlotScale::Transformed(double value) const {
  return logarithmic_ ? std::log10(value) : value;
}

}  // namespace amble
