#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/plot.h"
#include "lab/world.h"

namespace amble {

// What an experiment is run on, and for how long.
struct Trial {
  const World& world;
  std::size_t days = 0;
  std::uint64_t seed = 1;
  // Told now and then what share of the work is done.
  std::function<void(double)> on_progress = [](double /*share*/) {};
};

struct Figure {
  std::string name;
  double value = 0;
};

struct Findings {
  Plot plot;
  std::vector<Figure> figures;
};

// Counts an experiment's work, and reports each hundredth of it.
class Progress {
 public:
  Progress(const Trial& trial, std::size_t total) : trial_(trial), total_(total) {}

  void Advance(std::size_t work = 1);

 private:
  const Trial& trial_;
  std::size_t total_;
  std::size_t done_ = 0;
};

struct Experiment {
  std::string_view name;
  std::string_view summary;
  Findings (*run)(const Trial&);
  // The defaults.
  std::size_t days = 0;
  WorldSize size;
  // Users with fewer rows of a tag file are not taken as surfers.
  std::size_t least_taggings = 1;
  World (*generate)(const WorldSize&, std::uint64_t seed) = GenerateWorld;
};

std::span<const Experiment> Experiments();

// From 1 to `last`, both included, evenly spaced on a logarithmic axis.
std::vector<std::size_t> LogSpaced(std::size_t last, int per_decade);

inline double PercentShort(double value, double best) { return 100 * (best - value) / best; }
inline Axis ShortfallAxis() { return {"Short of the best rating (%)", true}; }

// Every site's p, counted from zero as in Chances.
inline std::span<const Profile> SitesOf(const World& world) {
  return std::span(world.coverage).subspan(1);
}

}  // namespace amble
