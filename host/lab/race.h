#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "lab/experiment.h"
#include "lab/guide.h"
#include "lab/surfer.h"

namespace amble {

using MakeGuide = std::function<std::unique_ptr<Guide>(const Surfer&)>;

struct Entrant {
  std::string name;
  MakeGuide make;
};

// Means over the surfers.
struct Showing {
  double clicks = 0;
  double late_clicks = 0;  // In the second half of the run.
  double late_new_sites = 0;
};

// Sends the first `surfers` of the world out with one entrant after another, and plots each.
class Race {
 public:
  Race(const Trial& trial, std::string title, std::size_t surfers, std::size_t entrants);

  // All the surfers behave like `manner`.
  Showing Run(const Entrant& entrant, Surfer manner, Stroke stroke = Stroke::kLine);

  void Note(std::string name, double value);

  const Findings& findings() const { return findings_; }

 private:
  const Trial& trial_;
  std::size_t surfers_;
  Progress progress_;
  Findings findings_;
};

}  // namespace amble
