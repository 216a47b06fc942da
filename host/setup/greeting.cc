#include "setup/greeting.h"

#include <fmt/core.h>

#include <sstream>
#include <system_error>

#include "base/bytes.h"
#include "base/json.h"
#include "platform/programs.h"
#include "port/frames.h"
#include "setup/manifests.h"

namespace amble {
namespace {

constexpr std::chrono::seconds kPatience(20);

Greeting ReadGreeting(const std::string& output) {
  std::istringstream frames(output);
  try {
    const Json reply = ParseJson(ReadFrame(frames, kLargestReply).value(), ErrorCode::kBadMessage);
    if (reply.at("ok") == true) return {.version = reply.at("result").at("version")};
    return {.refusal = reply.at("error").at("message")};
  } catch (const std::exception&) {
    throw Error(ErrorCode::kBadMessage,
                fmt::format("wrote \"{}\" where a browser expects a reply", CutText(output, 60)));
  }
}

}  // namespace

Greeting GreetHost(const std::filesystem::path& program, const std::filesystem::path& manifest,
                   BrowserFamily family, Millis now) {
  std::vector<std::string> arguments{ExtensionName(family)};
  if (family == BrowserFamily::kFirefox) arguments.insert(arguments.begin(), manifest.string());
  std::ostringstream hello;
  WriteFrame(hello, ToText({{"id", 1}, {"type", "hello"}, {"at", now}}));

  std::string output;
  try {
    output = OutputOf(program, std::move(arguments), hello.str(), kPatience);
  } catch (const std::system_error& error) {
    throw Error(ErrorCode::kBadFile, fmt::format("cannot be started: {}", error.code().message()));
  }
  if (output.empty()) throw Error(ErrorCode::kBadMessage, "gave no reply");
  return ReadGreeting(output);
}

}  // namespace amble
