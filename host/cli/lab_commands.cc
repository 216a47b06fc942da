#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/bytes.h"
#include "catalog/limits.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"
#include "lab/experiment.h"
#include "platform/terminal.h"

namespace amble {
namespace {

void ListExperiments(const Shell& shell) {
  Json all = Json::array();
  Table table({"Experiment", "Shows"});
  for (const Experiment& experiment : Experiments()) {
    all.push_back({{"experiment", experiment.name}, {"summary", experiment.summary}});
    table.Add({std::string(experiment.name), std::string(experiment.summary)});
  }
  shell.Print(all, [&] { table.Print(); });
}

const Experiment& FindExperiment(const std::string& name) {
  const auto found = std::ranges::find(Experiments(), name, &Experiment::name);
  if (found != Experiments().end()) return *found;
  throw Error(ErrorCode::kBadValue,
              fmt::format("There is no experiment \"{}\". `amble simulate` lists them.", name));
}

std::size_t CountOption(const Shell& shell, std::string_view name, std::size_t otherwise,
                        std::int64_t most) {
  if (!shell.Has(name)) return otherwise;
  const std::int64_t count = shell.Integer(name, 0);
  if (count >= 1 && count <= most) return static_cast<std::size_t>(count);
  throw Error(ErrorCode::kBadValue, fmt::format("{} must be from 1 to {}.", name, most));
}

World WorldFor(const Shell& shell, const Experiment& experiment, std::uint64_t seed) {
  const WorldSize size{.sites = CountOption(shell, "--sites", experiment.size.sites, 100'000),
                       .topics = CountOption(shell, "--topics", experiment.size.topics, 500),
                       .surfers = CountOption(shell, "--surfers", experiment.size.surfers, 50'000)};
  if (!shell.Has("--tags")) return experiment.generate(size, seed);
  return WorldFromTaggings(ReadTaggings(ReadFile(shell.Text("--tags"), kMaxFileBytes)), size,
                           experiment.least_taggings, seed);
}

// Draws over itself, and leaves an empty line when the work is done.
void DrawProgressBar(double share) {
  constexpr int kCells = 40;
  std::string bar;
  for (int cell = 0; cell < kCells; ++cell) bar += cell < share * kCells ? "█" : "░";
  std::cerr << "\r\033[K" + (share < 1 ? fmt::format("{} {:3.0f}%", bar, 100 * share) : "");
}

std::string WriteResult(const std::filesystem::path& path, std::string_view text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw Error(ErrorCode::kBadFile, path.string() + " cannot be written. Choose another --out.");
  }
  return path.string();
}

void RunSimulate(Shell& shell) {
  if (!shell.Has("EXPERIMENT")) return ListExperiments(shell);
  const std::string name = shell.Text("EXPERIMENT");
  const Experiment& experiment = FindExperiment(name);
  const std::size_t days = CountOption(shell, "--days", experiment.days, 1'000'000'000);
  const auto seed = static_cast<std::uint64_t>(shell.Integer("--seed", 1));
  const World world = WorldFor(shell, experiment, seed);
  const std::filesystem::path folder = shell.Text("--out", ".");
  std::filesystem::create_directories(folder);

  Trial trial{.world = world, .days = days, .seed = seed};
  if (StandardErrorIsTerminal()) trial.on_progress = DrawProgressBar;
  Findings findings = experiment.run(trial);
  Plot& plot = findings.plot;
  plot.subtitle = fmt::format(
      "Simulated surfers; {} and {} {}", Counted(static_cast<std::int64_t>(world.Sites()), "site"),
      Counted(static_cast<std::int64_t>(world.Topics()), "topic"),
      shell.Has("--tags")
          ? "from " + Printable(std::filesystem::path(shell.Text("--tags")).filename().string())
          : "in a generated world");
  const std::string svg = WriteResult(folder / (name + ".svg"), ToSvg(plot));
  const std::string csv = WriteResult(folder / (name + ".csv"), ToCsv(plot));

  Json figures = Json::object();
  Table table({"Figure", ">Value"});
  for (const auto& [figure, value] : findings.figures) {
    figures[figure] = value;
    table.Add({figure, fmt::format("{:.4g}", value)});
  }
  const Json result{{"experiment", name},
                    {"sites", world.Sites()},
                    {"topics", world.Topics()},
                    {"surfers", world.surfers.size()},
                    {"days", days},
                    {"seed", seed},
                    {"figures", figures},
                    {"plot", svg},
                    {"csv", csv}};
  shell.Print(result, [&] {
    std::cout << plot.title << '\n' << plot.subtitle << "\n\n";
    table.Print();
    std::cout << '\n' << Printable(fmt::format("Wrote {} and {}.", svg, csv)) << '\n';
  });
}

}  // namespace

Commands LabCommands() {
  using enum Parameter::Kind;
  return {
      {"simulate",
       "Run the learners on simulated surfers, and plot the result",
       {{"EXPERIMENT", kOptional, "Which one; without it, they are listed"},
        {"--tags", kOptional, "A table of user, site and tag; without it, a world is generated"},
        {"--sites", kOptional, "At most this many sites"},
        {"--topics", kOptional, "At most this many topics"},
        {"--surfers", kOptional, "At most this many surfers"},
        {"--days", kOptional, "How many searches each surfer makes"},
        {"--seed", kOptional, "Another number gives another run; by default 1"},
        {"--out", kOptional, "The folder for the plot and its CSV; by default the current one"}},
       {"amble simulate", "amble simulate figure-2a --tags tags.tsv --out plots"},
       RunSimulate},
  };
}

}  // namespace amble
