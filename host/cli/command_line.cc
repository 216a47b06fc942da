#include "cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/version.h"
#include "cli/command.h"
#include "cli/manual.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

Commands AllCommands();

void PrintManual(Shell& /*shell*/) { std::cout << ManPage(AllCommands()); }

Commands AllCommands() {
  Commands all;
  for (const auto group : {
           AmblingCommands,
           CatalogCommands,
           ImportCommands,
           TrustCommands,
           CircleCommands,
           SettingsCommands,
           DataCommands,
           SetupCommands,
           LabCommands,
       }) {
    std::ranges::move(group(), std::back_inserter(all));
  }
  all.push_back(
      {"manual", "Print the man page's source", {}, {"amble manual | man -l -"}, PrintManual});
  return all;
}

// Chromium passes the extension's origin; Firefox passes the manifest's path and the add-on's id.
bool IsStartedByBrowser(std::span<char*> arguments) {
  if (arguments.size() < 2) return false;
  const std::string_view first = arguments[1];
  return first.starts_with("chrome-extension://") ||
         (arguments.size() == 3 && first.ends_with(".json"));
}

void Declare(CLI::App& parser, const Parameter& parameter) {
  using Kind = Parameter::Kind;
  const std::string name(parameter.name);
  const std::string help(parameter.help);
  if (parameter.kind == Kind::kFlag) {
    parser.add_flag(name, help);
    return;
  }
  CLI::Option* option = parser.add_option(name, help);
  option->required(parameter.kind == Kind::kRequired || parameter.kind == Kind::kOneOrMore);
  if (parameter.kind == Kind::kAnyNumber || parameter.kind == Kind::kOneOrMore) {
    option->expected(1, -1)->allow_extra_args(!name.starts_with("--"));
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

CLI::App* Declare(CLI::App& root, const Command& command) {
  const std::string name(command.name);
  const std::size_t space = name.find(' ');
  CLI::App* parent =
      space == std::string::npos ? &root : root.get_subcommand(name.substr(0, space));
  CLI::App* parser = parent->add_subcommand(name.substr(space + 1), std::string(command.summary));
  parser->require_subcommand(command.run ? 0 : 1, 1);
  parser->footer(command.examples.empty()
                     ? ""
                     : fmt::format("Examples:\n  {}", fmt::join(command.examples, "\n  ")));
  for (const Parameter& parameter : command.parameters) Declare(*parser, parameter);
  if (command.run) Declare(*parser, kJsonFlag);
  return parser;
}

Arguments ArgumentsOf(const CLI::App& parser) {
  Arguments arguments;
  for (const CLI::Option* option : parser.get_options()) {
    if (option->count() > 0) arguments[option->get_name()] = option->results();
  }
  return arguments;
}

int ParseAndRun(int argc, char** argv) {
  CLI::App root{std::string(kAbout), "amble"};
  root.set_version_flag("--version", fmt::format("amble {}", Version()));
  root.footer("`amble COMMAND --help` shows a command's options and examples.");
  root.require_subcommand(0, 1);
  const Commands commands = AllCommands();
  std::vector<const CLI::App*> parsers;
  for (const Command& command : commands) parsers.push_back(Declare(root, command));
  try {
    root.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return root.exit(error) == 0 ? 0 : 2;
  }
  // From the end, so that "config set" is found before "config".
  for (std::size_t i = commands.size(); i-- > 0;) {
    if (!parsers[i]->parsed()) continue;
    Shell shell(ArgumentsOf(*parsers[i]));
    commands[i].run(shell);
    return shell.exit_status();
  }
  std::cout << root.help();
  return 0;
}

}  // namespace

int RunCommandLine(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    std::array<char*, 2> as_host{argv[0], const_cast<char*>("host")};
    const int status = IsStartedByBrowser({argv, static_cast<std::size_t>(argc)})
                           ? ParseAndRun(as_host.size(), as_host.data())
                           : ParseAndRun(argc, argv);
    if (!std::cout.flush()) throw std::runtime_error("The output could not be written.");
    return status;
  } catch (const std::exception& error) {
    std::cerr << "amble: " << Printable(error.what()) << '\n';
    return 1;
  }
}

}  // namespace amble
