#include "cli/manual.h"

#include <fmt/core.h>

#include "base/version.h"

namespace amble {
namespace {

constexpr std::string_view kManualStart = R"(.TH AMBLE 1 "" "Amble {}"
.SH NAME
amble \- wander the web, with a strategy that learns what you like
.SH SYNOPSIS
.B amble
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
{}
Its browser extension has the buttons.
This program keeps the catalog, the strategy and the trust scores, and the browser starts it by itself.
Every command takes
.B \-\-json
and
.BR \-\-help .
.SH COMMANDS
)";

constexpr std::string_view kManualEnd = R"(.SH ENVIRONMENT
.TP
.B AMBLE_HOME
The data folder. By default it is amble in $XDG_DATA_HOME, or ~/.local/share/amble.
.TP
.B AMBLE_NOW
Replaces a command's clock, in milliseconds since 1970.
.SH EXIT STATUS
0 on success, 1 if the command was refused or failed, 2 for a mistake in the arguments.
)";

// A line of text that roff will not take for a request or an escape.
std::string RoffText(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    if (c == '\\' || c == '-') line += '\\';
    line += c;
  }
  return line;
}

}  // namespace

std::string ManPage(const Commands& commands) {
  std::string page = fmt::format(kManualStart, Version(), kAbout);
  for (const Command& command : commands) {
    page += fmt::format(".SS amble {}\n{}.\n", RoffText(command.name), RoffText(command.summary));
    for (const Parameter& parameter : command.parameters) {
      page += fmt::format(".TP\n.B {}\n{}.\n", RoffText(parameter.name), RoffText(parameter.help));
    }
    if (command.examples.empty()) continue;
    page += ".PP\n.EX\n";
    for (const std::string_view example : command.examples) page += RoffText(example) + '\n';
    page += ".EE\n";
  }
  return page.append(kManualEnd);
}

}  // namespace amble
