#pragma once

#include <string_view>
#include <vector>

namespace amble {

class Shell;

struct Parameter {
  enum class Kind {
    kOptional,
    kRequired,
    kFlag,       // Takes no value.
    kAnyNumber,  // Zero or more values.
    kOneOrMore,
  };

  // "--folder" is an option, "FILE" stands by position.
  std::string_view name;
  Kind kind;
  std::string_view help;
};

// The one description of a command, from which its parser, its help and the man page are made.
struct Command {
  // "circle join" belongs to "circle", which must come before it.
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters;
  std::vector<std::string_view> examples;
  // Null for a command that only groups others.
  void (*run)(Shell&) = nullptr;
};

using Commands = std::vector<Command>;

Commands AmblingCommands();
Commands CatalogCommands();
Commands ImportCommands();
Commands TrustCommands();
Commands CircleCommands();
Commands SettingsCommands();
Commands DataCommands();
Commands SetupCommands();
Commands LabCommands();

}  // namespace amble
