#pragma once

#include <string>

#include "cli/command.h"

namespace amble {

inline constexpr std::string_view kAbout =
    "Amble wanders the web with you and learns what you like.";

// Every command takes it.
inline constexpr Parameter kJsonFlag{"--json", Parameter::Kind::kFlag, "Print the result as JSON"};

// amble(1), in roff.
std::string ManPage(const Commands& commands);

}  // namespace amble
