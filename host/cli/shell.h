#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/core.h"

namespace amble {

// The values given for each Parameter, by its name.
using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

// What a command works with: its arguments, the operations, and the way to print a result.
class Shell {
 public:
  explicit Shell(Arguments arguments);

  bool Has(std::string_view name) const { return arguments_.contains(name); }
  std::vector<std::string> Values(std::string_view name) const;
  std::string Text(std::string_view name, std::string_view otherwise = "") const;
  std::int64_t Integer(std::string_view name, std::int64_t otherwise) const;

  // $AMBLE_NOW, or else the clock.
  Millis now() const { return now_; }

  // Made on first use, so that a command which needs no store creates none.
  Core& core();

  // Carries out an operation, as the port would for a message.
  Json Ask(std::string_view type, const Json& fields = Json::object());

  // Prints `result` for --json, and otherwise calls `describe`.
  void Print(const Json& result, const std::function<void()>& describe) const;
  void Print(const Json& result, std::string_view sentence) const;

  // Asks on the terminal, unless --yes was given. Throws an Error unless the user agrees.
  void Confirm(std::string_view question) const;

  // For a command that has printed its result and still has to report failure.
  void Fail() { exit_status_ = 1; }
  int exit_status() const { return exit_status_; }

 private:
  Arguments arguments_;
  Millis now_;
  std::optional<Core> core_;
  int exit_status_ = 0;
};

}  // namespace amble
