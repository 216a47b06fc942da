#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace amble {

// The running program's file, with links resolved.
std::filesystem::path ThisProgram();

std::optional<std::filesystem::path> FindOnPath(std::string_view command);

// The text as one word of a command that the user can paste into a shell.
std::string ShellWord(const std::string& text);

// Runs a program in its own folder, as browsers do, with a short `input`. Gives what it has written
// by the time that it ends, or is killed for taking longer than `patience` or writing a megabyte.
// Throws std::system_error if it cannot be started.
std::string OutputOf(const std::filesystem::path& program, std::vector<std::string> arguments,
                     std::string_view input, std::chrono::milliseconds patience);

}  // namespace amble
