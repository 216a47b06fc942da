#include "lab/lone_experiments.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "lab/objective.h"
#include "lab/search_model.h"

namespace amble {
namespace {

constexpr double kPaperFloor = PaperSettings().floor;

struct Setup {
  std::string_view name;
  PaperSettings settings;
};

// The paper's own settings converge too slowly to watch, so two gentler ones run beside them.
constexpr auto kSetups = std::to_array<Setup>({
    {"The paper's settings", {}},
    {"Floor 0.01", {.floor = 0.01}},
    {"Geometric rating", {.rating = Rating::kGeometric}},
});

Objective CentralObjective(const World& world, Rating rating = PaperSettings().rating) {
  return {.coverage = SitesOf(world), .interests = MeanProfile(world.surfers), .rating = rating};
}

// The central surfer with a learner of their own.
class LoneRun {
 public:
  LoneRun(const Trial& trial, const PaperSettings& settings, Progress& progress, Rng& rng)
      : objective_(CentralObjective(trial.world, settings.rating)),
        learner_(MakePaperLearner(trial.world.catalog, settings, {}, {})),
        topic_(objective_.interests.begin(), objective_.interests.end()),
        progress_(progress),
        rng_(rng) {}

  // Surfs on to the end of `last_day`, and gives the mean F of the strategies on the way.
  double SurfUntil(std::size_t last_day) {
    constexpr std::size_t kMostSamples = 2000;  // F costs far more than a day does.
    const std::size_t stride = 1 + (last_day - day_) / kMostSamples;
    double sum = 0;
    double samples = 0;
    while (day_ < last_day) {
      SurfOneDay();
      if ((last_day - day_) % stride != 0) continue;
      sum += objective_.Value(Strategy());
      ++samples;
    }
    return sum / std::max(samples, 1.0);
  }

  // The mean F between each of `days` and the one before it.
  std::vector<PlotPoint> Curve(const std::vector<std::size_t>& days) {
    std::vector<PlotPoint> points;
    points.reserve(days.size());
    for (const std::size_t day : days) points.push_back({static_cast<double>(day), SurfUntil(day)});
    return points;
  }

 private:
  Chances Strategy() const {
    Chances x = learner_->Strategy();
    x.erase(x.begin());
    return x;
  }

  void SurfOneDay() {
    const SearchOutcome outcome =
        SearchModel(objective_.coverage, Strategy()).Draw(topic_(rng_), rng_);
    // The paper's learner counts the skipped pages but never asks which they were.
    search_.views.assign(outcome.length - 1, {});
    search_.views.push_back({static_cast<SiteId>(outcome.entry + 1), Verdict::kApproved});
    learner_->Learn(search_);
    ++day_;
    progress_.Advance();
  }

  Objective objective_;
  std::unique_ptr<Learner> learner_;
  TopicDraw topic_;
  Progress& progress_;
  Rng& rng_;
  Search search_;
  std::size_t day_ = 0;
};

// Section VI's partition: the profiles of each category's sites.
using Partition = std::map<CategoryId, std::vector<Profile>>;

Partition PartitionOf(const World& world) {
  Partition partition;
  for (SiteId site = 1; site <= world.Sites(); ++site) {
    partition[world.catalog.category[site]].push_back(world.coverage[site]);
  }
  return partition;
}

// The best rating within the reach of a learner with these settings.
double BestValue(const World& world, const PaperSettings& settings) {
  Objective objective = CentralObjective(world, settings.rating);
  std::vector<Profile> means;
  if (settings.over_categories) {
    // A uniform pick from a category covers topics like one site with their mean profile.
    for (const auto& [category, sites] : PartitionOf(world)) means.push_back(MeanProfile(sites));
    objective.coverage = means;
  }
  return Maximize(objective, settings.floor).value;
}

Findings WatchConvergence(const Trial& trial, std::string title, bool over_categories) {
  Findings findings{.plot = {.title = std::move(title), .x = {"Days", true}, .y = ShortfallAxis()}};
  Progress progress(trial, kSetups.size() * trial.days);
  Rng rng(trial.seed);
  for (auto [name, settings] : kSetups) {
    settings.over_categories = over_categories;
    const double best = BestValue(trial.world, settings);
    std::vector<PlotPoint> points =
        LoneRun(trial, settings, progress, rng).Curve(LogSpaced(trial.days, 4));
    for (PlotPoint& point : points) point.y = PercentShort(point.y, best);
    findings.plot.series.push_back({std::string(name), Stroke::kLine, points});
    findings.figures.push_back({fmt::format("{}: best rating", name), best});
    findings.figures.push_back({fmt::format("{}: % short at the end", name), points.back().y});
  }
  return findings;
}

}  // namespace

Findings RunTheorem1(const Trial& trial) {
  return WatchConvergence(trial, "Theorem 1: with gain 1/k, the rating creeps up to the best",
                          false);
}

Findings RunTheorem2(const Trial& trial) {
  constexpr std::array kGains{1e-2, 1e-3, 1e-4, 1e-5};
  Findings findings{.plot = {.title = "Theorem 2: a small enough constant gain stays near the best",
                             .x = {"Gain", true},
                             .y = ShortfallAxis()}};
  Progress progress(trial, kSetups.size() * kGains.size() * trial.days);
  Rng rng(trial.seed);
  for (auto [name, settings] : kSetups) {
    const double best = BestValue(trial.world, settings);
    Series series{std::string(name), Stroke::kDots};
    for (const double gain : kGains) {
      settings.gain = gain;
      LoneRun run(trial, settings, progress, rng);
      run.SurfUntil(trial.days / 2);  // The first half only gets away from the uniform start.
      const double loss = PercentShort(run.SurfUntil(trial.days), best);
      series.points.push_back({gain, loss});
      findings.figures.push_back({fmt::format("{}: % short with gain {:g}", name, gain), loss});
    }
    findings.plot.series.push_back(series);
  }
  return findings;
}

Findings RunTheorem5(const Trial& trial) {
  return WatchConvergence(trial, "Theorem 5: the same holds for a strategy over categories", true);
}

Findings RunTheorem5Loss(const Trial& trial) {
  constexpr int kSteps = 10;
  const Profile interests = MeanProfile(trial.world.surfers);
  const Partition partition = PartitionOf(trial.world);
  const double grouped = BestValue(trial.world, {.over_categories = true});
  double diameter = 0;
  for (const auto& [category, sites] : partition) {
    diameter = std::max(diameter, GrowingDiameters(sites).back());
  }

  // Moving each site towards its category's mean shrinks δ_P and leaves the categories as they are.
  Series losses{"Sites moved towards their category's mean", Stroke::kDots};
  Progress progress(trial, kSteps + 1);
  for (int step = 0; step <= kSteps; ++step) {
    const double kept = 1.0 * step / kSteps;
    std::vector<Profile> moved;
    for (const auto& [category, sites] : partition) {
      const Profile mean = MeanProfile(sites);
      for (Profile site : sites) {
        std::ranges::transform(mean, site, site.begin(),
                               [&](double from, double to) { return std::lerp(from, to, kept); });
        moved.push_back(std::move(site));
      }
    }
    const double best = Maximize({.coverage = moved, .interests = interests}, kPaperFloor).value;
    losses.points.push_back({kept * diameter, std::abs(PercentShort(grouped, best))});
    progress.Advance();
  }
  return {.plot = {.title = "Theorem 5: categories cost less the more alike their sites are",
                   .x = {"Largest distance between two sites of a category"},
                   .y = {"Rating lost to categories (%)"},
                   .series = {losses}},
          .figures = {{"categories", static_cast<double>(partition.size())},
                      {"largest distance within a category", diameter},
                      {"% lost to categories", losses.points.back().y}}};
}

Findings RunFigure2a(const Trial& trial) {
  constexpr std::size_t kMostPoints = 1000;
  const Objective objective = CentralObjective(trial.world);
  const Optimum best = Maximize(objective, kPaperFloor);
  const double uniform =
      objective.Value(Chances(best.x.size(), 1 / static_cast<double>(best.x.size())));
  const std::size_t count = std::min(trial.days, kMostPoints);
  std::vector<std::size_t> days;
  for (std::size_t i = 1; i <= count; ++i) days.push_back(trial.days * i / count);

  Findings findings{.plot = {.title = "Figure 2a: the first days, with a large and a small gain",
                             .x = {"Days"},
                             .y = {"Expected rating"}},
                    .figures = {{"best rating", best.value},
                                {"bound on its error", best.error},
                                {"largest chance in the best strategy", std::ranges::max(best.x)},
                                {"% short with random picks", PercentShort(uniform, best.value)}}};
  Progress progress(trial, 2 * trial.days);
  Rng rng(trial.seed);
  for (const double gain : {100.0, 0.001}) {
    const std::vector<PlotPoint> points = LoneRun(trial, {.gain = gain}, progress, rng).Curve(days);
    double mean = 0;
    for (const PlotPoint& point : points) mean += point.y / static_cast<double>(count);
    findings.plot.series.push_back({fmt::format("Gain {:g}", gain), Stroke::kLine, points});
    findings.figures.push_back({fmt::format("% short at first with gain {:g}", gain),
                                PercentShort(points.front().y, best.value)});
    findings.figures.push_back(
        {fmt::format("% short on average with gain {:g}", gain), PercentShort(mean, best.value)});
  }
  const auto last = static_cast<double>(trial.days);
  for (const auto& [name, y] :
       {std::pair{"Best possible", best.value}, {"Random picks", uniform}}) {
    findings.plot.series.push_back({name, Stroke::kDashed, {{0, y}, {last, y}}});
  }
  return findings;
}

}  // namespace amble
