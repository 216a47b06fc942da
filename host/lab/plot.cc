#include "lab/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "catalog/csv.h"
#include "lab/plot_scale.h"

namespace amble {
namespace {

constexpr double kPlotWidth = 760;
constexpr double kPlotHeight = 450;
constexpr double kPlotMargin = 28;
constexpr double kAxesLeft = 84;
constexpr double kAxesRight = kPlotWidth - kPlotMargin - 8;
constexpr double kAxesBottom = kPlotHeight - 62;

constexpr std::size_t kPlotColors = 9;
constexpr std::string_view kPlotStyle = R"(
text{font:13px system-ui,-apple-system,"Segoe UI",Roboto,sans-serif;fill:#666052}
.title{font-size:18px;font-weight:600}.title,.name{fill:#2b2a24}
.card{fill:#fffdf8;stroke:#e3d9c6}.grid{stroke:#ece5d6}
path{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
.dashed{stroke-width:1.5;stroke-dasharray:5 6}circle{fill:currentColor}
.c0{color:#2f7a52}.c1{color:#c8582a}.c2{color:#2f6fbd}
.c3{color:#8a56b0}.c4{color:#a87b00}.c5{color:#666052}
.c6{color:#c2427f}.c7{color:#128a94}.c8{color:#7a4a21}
@media(prefers-color-scheme:dark){
text{fill:#b0ad9c}.title,.name{fill:#eee9dc}.card{fill:#22251f;stroke:#373b32}.grid{stroke:#33372e}
.c0{color:#86c99b}.c1{color:#f2a07a}.c2{color:#8dbdf5}
.c3{color:#c9a4ea}.c4{color:#e9c75c}.c5{color:#b0ad9c}
.c6{color:#ee8db9}.c7{color:#5fd0d8}.c8{color:#c9a07a}}
)";

std::string AsXmlText(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += std::string_view("<>&").find(c) == std::string_view::npos
                   ? std::string(1, c)
                   : fmt::format("&#{};", static_cast<int>(c));
  }
  return escaped;
}

PlotScale ScaleFor(const Plot& plot, const Axis& axis, double PlotPoint::*coordinate) {
  std::vector<double> values;
  for (const Series& series : plot.series) {
    for (const PlotPoint& point : series.points) values.push_back(point.*coordinate);
  }
  return {values, axis.logarithmic};
}

class SvgDrawing {
 public:
  explicit SvgDrawing(const Plot& plot)
      : x_(ScaleFor(plot, plot.x, &PlotPoint::x)), y_(ScaleFor(plot, plot.y, &PlotPoint::y)) {
    AddText({kPlotMargin, 40}, R"(class="title")", plot.title);
    AddText({kPlotMargin, 62}, "", plot.subtitle);
    AddLegend(plot.series);
    AddAxes(plot);
    for (std::size_t i = 0; i < plot.series.size(); ++i) AddSeries(plot.series[i], i);
  }

  const std::string& elements() const { return elements_; }

 private:
  PlotPoint Place(PlotPoint point) const {
    return {kAxesLeft + x_.Position(point.x) * (kAxesRight - kAxesLeft),
            kAxesBottom - y_.Position(point.y) * (kAxesBottom - axes_top_)};
  }

  void AddText(PlotPoint at, std::string_view attributes, std::string_view text) {
    elements_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", at.x, at.y,
                             attributes, AsXmlText(text));
  }

  void AddGridLine(PlotPoint from, PlotPoint to) {
    elements_ +=
        fmt::format(R"(<line class="grid" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)",
                    from.x, from.y, to.x, to.y);
  }

  void AddCurve(const std::vector<PlotPoint>& places, Stroke stroke, std::size_t color) {
    std::string path;
    std::string dots;
    for (const auto& [x, y] : places) {
      path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', x, y);
      if (stroke == Stroke::kDots || places.size() == 1) {
        dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5"/>)", x, y);
      }
    }
    elements_ += fmt::format("<g class=\"c{}\"><path{} d=\"{}\"/>{}</g>\n", color % kPlotColors,
                             stroke == Stroke::kDashed ? R"( class="dashed")" : "", path, dots);
  }

  void AddLegend(const std::vector<Series>& all) {
    constexpr double kLetterWidth = 7.2;  // Generous, since the reader's font is not known.
    PlotPoint at{kPlotMargin, 88};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double width = 46 + kLetterWidth * static_cast<double>(all[i].name.size());
      if (at.x + width > kPlotWidth) at = {kPlotMargin, at.y + 20};
      AddCurve({at, {at.x + 18, at.y}},
               all[i].stroke == Stroke::kDashed ? Stroke::kDashed : Stroke::kLine, i);
      AddText({at.x + 26, at.y + 4.5}, R"(class="name")", all[i].name);
      at.x += width;
    }
    axes_top_ = at.y + 28;
  }

  void AddAxes(const Plot& plot) {
    constexpr std::string_view kCentered = R"(text-anchor="middle")";
    for (const auto& [value, label] : x_.Ticks()) {
      const double x = Place({.x = value}).x;
      AddGridLine({x, axes_top_}, {x, kAxesBottom});
      AddText({x, kAxesBottom + 20}, kCentered, label);
    }
    for (const auto& [value, label] : y_.Ticks()) {
      const double y = Place({.y = value}).y;
      AddGridLine({kAxesLeft, y}, {kAxesRight, y});
      AddText({kAxesLeft - 9, y + 4.5}, R"(text-anchor="end")", label);
    }
    AddText({(kAxesLeft + kAxesRight) / 2, kAxesBottom + 43}, kCentered, plot.x.label);
    AddText({-(axes_top_ + kAxesBottom) / 2, kPlotMargin},
            fmt::format("{} transform=\"rotate(-90)\"", kCentered), plot.y.label);
  }

  void AddSeries(const Series& series, std::size_t color) {
    std::vector<PlotPoint> places;
    for (const PlotPoint& point : series.points) {
      if (x_.CanShow(point.x) && y_.CanShow(point.y)) places.push_back(Place(point));
    }
    AddCurve(places, series.stroke, color);
  }

  PlotScale x_;
  PlotScale y_;
  double axes_top_ = 0;
  std::string elements_;
};

}  // namespace

std::string ToSvg(const Plot& plot) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<style>{3}</style>
<rect class="card" x="0.5" y="0.5" width="{4}" height="{5}" rx="12"/>
{6}</svg>
)",
      kPlotWidth, kPlotHeight, AsXmlText(plot.title), kPlotStyle, kPlotWidth - 1, kPlotHeight - 1,
      SvgDrawing(plot).elements());
}

std::string ToCsv(const Plot& plot) {
  std::string csv = CsvLine({"Series", plot.x.label, plot.y.label});
  for (const Series& series : plot.series) {
    for (const auto& [x, y] : series.points) {
      csv += CsvLine({series.name, fmt::format("{}", x), fmt::format("{}", y)});
    }
  }
  return csv;
}

}  // namespace amble
