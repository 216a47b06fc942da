#include "lab/plot_scale.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

namespace amble {
namespace {

constexpr int kMostTickGaps = 7;
constexpr std::array kRoundFactors{1.0, 2.0, 5.0};

// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double RoundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : kRoundFactors) {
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
  if (logarithmic) {
    // Rounding out to whole decades would squeeze the curves.
    const double margin = (high_ - low_) / 30;
    low_ -= margin;
    high_ += margin;
  } else {
    low_ = std::floor(low_ / step_ + 1e-9) * step_;
    high_ = std::ceil(high_ / step_ - 1e-9) * step_;
  }
}

bool PlotScale::CanShow(double value) const { return std::isfinite(Transformed(value)); }

double PlotScale::Position(double value) const {
  return (Transformed(value) - low_) / (high_ - low_);
}

std::vector<PlotScale::Tick> PlotScale::Ticks() const {
  std::vector<Tick> ticks;
  const auto add = [&](double value, std::string label) {
    if (std::abs(Position(value) - 0.5) <= 0.5 + 1e-6) ticks.push_back({value, std::move(label)});
  };
  const bool few_decades = high_ - low_ < 3;
  for (int i = 0; i <= kMostTickGaps + 3; ++i) {
    const double at = (std::floor(low_ / step_) + i) * step_;
    if (!logarithmic_) {
      add(at, fmt::format("{:.10g}", at));
    } else if (few_decades) {
      for (const double factor : kRoundFactors) {
        add(factor * std::pow(10, at), fmt::format("{:g}", factor * std::pow(10, at)));
      }
    } else {
      add(std::pow(10, at), PowerOfTenLabel(static_cast<int>(at)));
    }
  }
  return ticks;
}

double PlotScale::Transformed(double value) const {
  return logarithmic_ ? std::log10(value) : value;
}

}  // namespace amble
