#include "lab/community_experiments.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "base/error.h"
#include "lab/objective.h"
#include "lab/search_model.h"
#include "learning/community.h"
#include "learning/paper_cells.h"
#include "learning/projection.h"

namespace amble {
namespace {

// Equation 8 as printed, without the bound that circles put on one member's influence.
constexpr double kUnboundedStep = std::numeric_limits<double>::infinity();

// Section VII-B: the central surfer, then the others from the nearest to the farthest.
std::vector<Profile> NearestFirst(const World& world) {
  std::vector<Profile> members = world.surfers;
  const Profile center = MeanProfile(members);
  std::ranges::stable_sort(members, {},
                           [&](const Profile& member) { return ProfileDistance(member, center); });
  members.insert(members.begin(), center);
  return members;
}

struct CommunityRun {
  std::span<const Profile> members;
  PaperSettings settings;
  std::size_t days = 0;
  double largest_step = kUnboundedStep;
};

// Runs equation 8 from `x`, and gives the mean of `measure` over the days' strategies.
double MeanOverDays(const World& world, const CommunityRun& run, Chances x,
                    const std::function<double(const Chances&)>& measure, Progress& progress,
                    Rng& rng) {
  Cells start;
  for (SiteId site = 1; site <= x.size(); ++site) {
    start.push_back({.kind = kCommonChance, .site = site, .value = x[site - 1]});
  }
  Community community(start, run.settings, run.largest_step);
  std::vector<TopicDraw> topics;
  for (const Profile& member : run.members) topics.emplace_back(member.begin(), member.end());

  std::vector<MemberDay> approvals(topics.size(), MemberDay(1));
  double sum = 0;
  for (std::size_t day = 0; day < run.days; ++day) {
    SearchModel model(SitesOf(world), x);
    for (std::size_t member = 0; member < topics.size(); ++member) {
      const auto [entry, length] = model.Draw(topics[member](rng), rng);
      approvals[member][0] = {static_cast<SiteId>(entry + 1), length, x[entry]};
    }
    community.Step(approvals);
    for (const auto& [site, chance] : community.strategy()) x[site - 1] = chance;
    sum += measure(x);
    progress.Advance(topics.size());
  }
  return sum / static_cast<double>(run.days);
}

// The least-squares line through the points on logarithmic axes, as y = factor · x^exponent.
struct PowerLaw {
  double factor = 0;
  double exponent = 0;
};

PowerLaw FitPowerLaw(const std::vector<PlotPoint>& points) {
  PlotPoint mean;
  for (const auto& [x, y] : points) {
    mean.x += std::log(x) / static_cast<double>(points.size());
    mean.y += std::log(y) / static_cast<double>(points.size());
  }
  double covariance = 0;
  double variance = 0;
  for (const auto& [x, y] : points) {
    covariance += (std::log(x) - mean.x) * (std::log(y) - mean.y);
    variance += (std::log(x) - mean.x) * (std::log(x) - mean.x);
  }
  const double exponent = covariance / variance;
  return {.factor = std::exp(mean.y - exponent * mean.x), .exponent = exponent};
}

}  // namespace

Findings RunFigure2b(const Trial& trial) {
  const std::vector<double> diameters = GrowingDiameters(NearestFirst(trial.world));
  Series series{"The central surfer and their nearest neighbours"};
  for (const std::size_t size : LogSpaced(diameters.size(), 30)) {
    series.points.push_back({static_cast<double>(size), diameters[size - 1]});
  }
  const auto widest = std::ranges::lower_bound(diameters, diameters.back() - 1e-9);
  return {.plot = {.title = "Figure 2b: a community grows less alike as it grows",
                   .x = {"Members", true},
                   .y = {"Diameter"},
                   .series = {series}},
          .figures = {
              {"members", static_cast<double>(diameters.size())},
              {"diameter with two members", diameters[1]},
              {"diameter with all", diameters.back()},
              {"members when it gets there", static_cast<double>(widest - diameters.begin() + 1)}}};
}

Findings RunFigure2c(const Trial& trial) {
  const PaperSettings settings{.gain = 0.001};
  const std::vector<Profile> members = NearestFirst(trial.world);
  const std::vector<std::size_t> sizes = LogSpaced(members.size(), 3);
  const Objective central{.coverage = SitesOf(trial.world), .interests = members.front()};
  const Optimum best = Maximize(central, settings.floor);
  const auto percent_short = [&](const Chances& x) {
    return PercentShort(central.Value(x), best.value);
  };

  Findings findings{.plot = {.title = "Figure 2c: what the central surfer gains from a community",
                             .x = {"Members", true},
                             .y = ShortfallAxis()}};
  // A few rare jumps make up a small community's whole loss, so it runs longer to see enough of
  // them.
  const auto days_for = [&](std::size_t size) {
    return std::max(trial.days, trial.days * 100 / size);
  };
  std::size_t searches = 0;
  for (const std::size_t size : sizes) searches += size * days_for(size);
  Progress progress(trial, 2 * searches);
  Rng rng(trial.seed);
  for (const auto& [name, largest_step] :
       {std::pair{"Equation 8", kUnboundedStep}, {"With bounded influence", kLargestMemberStep}}) {
    Series series{name, Stroke::kDots};
    for (const std::size_t size : sizes) {
      const CommunityRun run{std::span(members).first(size), settings, days_for(size),
                             largest_step};
      series.points.push_back(
          {static_cast<double>(size),
           MeanOverDays(trial.world, run, best.x, percent_short, progress, rng)});
    }
    const PlotPoint least = std::ranges::min(series.points, {}, &PlotPoint::y);
    findings.figures.push_back({series.name + ": % short alone", series.points.front().y});
    findings.figures.push_back({series.name + ": best number of members", least.x});
    findings.figures.push_back({series.name + ": % short there", least.y});
    findings.plot.series.push_back(series);
  }

  // What is left without any noise: the community's best strategy may not be the central surfer's.
  double largest_misled = 0;
  for (const std::size_t size : sizes) {
    const Objective common{central.coverage, MeanProfile(std::span(members).first(size))};
    if (percent_short(Maximize(common, settings.floor).x) > 0.01)
      largest_misled = static_cast<double>(size);
  }
  findings.figures.push_back({"largest community with another best strategy", largest_misled});
  return findings;
}

Findings RunTheorem4(const Trial& trial) {
  constexpr std::array kGains{0.003, 0.001};
  PaperSettings settings{.rating = Rating::kLinear};
  const std::vector<Profile> members(trial.world.surfers.size(), MeanProfile(trial.world.surfers));
  const Optimum best =
      Maximize({SitesOf(trial.world), members.front(), settings.rating}, settings.floor);
  if (members.size() < 2 || best.x.size() < 2 ||
      std::ranges::min(best.x) <= FloorInForce(settings.floor, best.x.size())) {
    throw Error(ErrorCode::kBadValue,
                "Theorem 4 needs two surfers, two sites and a best strategy that leaves no site on "
                "the floor. The default generated world has them.");
  }
  const auto squared_distance = [&](const Chances& x) {
    return std::inner_product(x.begin(), x.end(), best.x.begin(), 0.0, std::plus(),
                              [](double a, double b) { return (a - b) * (a - b); });
  };

  Findings findings{.plot = {.title = "Theorem 4: twice the members, half the noise",
                             .x = {"Members", true},
                             .y = {"Mean squared distance / gain", true}},
                    .figures = {{"least chance in the best strategy", std::ranges::min(best.x)}}};
  const std::vector<std::size_t> sizes = LogSpaced(members.size(), 3);
  Progress progress(trial, kGains.size() * std::reduce(sizes.begin(), sizes.end()) * trial.days);
  Rng rng(trial.seed);
  PowerLaw law;
  for (const double gain : kGains) {
    settings.gain = gain;
    Series series{fmt::format("Gain {:g}", gain), Stroke::kDots};
    for (const std::size_t size : sizes) {
      const CommunityRun run{std::span(members).first(size), settings, trial.days};
      const double mean = MeanOverDays(trial.world, run, best.x, squared_distance, progress, rng);
      series.points.push_back({static_cast<double>(size), mean / gain});
    }
    law = FitPowerLaw(series.points);
    findings.figures.push_back({fmt::format("exponent with gain {:g}", gain), law.exponent});
    findings.figures.push_back({fmt::format("c with gain {:g}", gain), law.factor});
    findings.plot.series.push_back(series);
  }
  const auto most = static_cast<double>(members.size());
  findings.plot.series.push_back(
      {"c / members", Stroke::kDashed, {{1, law.factor}, {most, law.factor / most}}});
  return findings;
}

World GenerateInteriorWorld(const WorldSize& size, std::uint64_t seed) {
  constexpr double kLead = 0.8;
  const std::size_t count = std::min(size.sites, size.topics);
  World world{.coverage = {{}}, .catalog = {{0}}};
  Rng rng(seed);
  Profile taste;
  for (std::size_t topic = 0; topic < count; ++topic) {
    world.coverage.emplace_back(count, (1 - kLead) / static_cast<double>(count))[topic] += kLead;
    world.catalog.category.push_back(CategoryOfTopic(topic));
    taste.push_back(std::uniform_real_distribution<>(1, 2)(rng));
  }
  const double total = std::reduce(taste.begin(), taste.end());
  for (double& share : taste) share /= total;
  world.surfers.assign(size.surfers, taste);
  return world;
}

}  // namespace amble
