#include "cli/shell.h"

#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <iostream>

#include "app/operations.h"
#include "base/text.h"
#include "cli/table.h"
#include "platform/folders.h"

namespace amble {
namespace {

std::int64_t ParseWholeNumber(std::string_view name, std::string_view text) {
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || number < 0) {
    throw Error(ErrorCode::kBadValue,
                fmt::format("{} must be a whole number, not \"{}\".", name, text));
  }
  return number;
}

Millis ReadClock() {
  using std::chrono::milliseconds;
  using std::chrono::system_clock;
  const char* given = std::getenv("AMBLE_NOW");
  const Millis now =
      given && *given ? ParseWholeNumber("AMBLE_NOW", given)
                      : duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
  if (now >= kEndOfTime) throw Error(ErrorCode::kBadValue, "The clock is past the year 2199.");
  return now;
}

}  // namespace

Shell::Shell(Arguments arguments) : arguments_(std::move(arguments)), now_(ReadClock()) {}

std::vector<std::string> Shell::Values(std::string_view name) const {
  return Has(name) ? arguments_.find(name)->second : std::vector<std::string>();
}

std::string Shell::Text(std::string_view name, std::string_view otherwise) const {
  return Has(name) ? Values(name).back() : std::string(otherwise);
}

std::int64_t Shell::Integer(std::string_view name, std::int64_t otherwise) const {
  return Has(name) ? ParseWholeNumber(name, Text(name)) : otherwise;
}

Core& Shell::core() {
  if (!core_) core_.emplace(DataFolder(), Integer("--seed", std::random_device()()));
  return *core_;
}

Json Shell::Ask(std::string_view type, const Json& fields) {
  return RunOperation(core(), type, Request(fields, now_));
}

void Shell::Print(const Json& result, const std::function<void()>& describe) const {
  if (!Has("--json")) return describe();
  std::cout << ToText(result) << '\n';
}

void Shell::Print(const Json& result, std::string_view sentence) const {
  Print(result, [&] { std::cout << Printable(sentence) << '\n'; });
}

void Shell::Confirm(std::string_view question) const {
  if (Has("--yes")) return;
  std::cerr << question << " [y/N] ";
  std::string answer;
  std::getline(std::cin, answer);
  answer = LowerAscii(Trimmed(answer));
  if (answer != "y" && answer != "yes") {
    throw Error(ErrorCode::kBadValue, "Nothing was changed. Answer y, or give --yes.");
  }
}

}  // namespace amble
