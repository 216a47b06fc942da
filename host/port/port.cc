#include "port/port.h"

#include <fmt/core.h>

#include "app/operations.h"
#include "base/bytes.h"
#include "port/frames.h"
#include "port/log.h"

namespace amble {
namespace {

// Written as a JSON string, JSON text at most doubles.
constexpr std::size_t kPartBytes = kLargestReply / 2 - 1024;
constexpr std::size_t kLongestId = 200;

Json Refusal(const Json& id, ErrorCode code, std::string_view message) {
  return {{"id", id}, {"ok", false}, {"error", {{"code", NameOf(code)}, {"message", message}}}};
}

Json IdOf(const Json& message) {
  Json id = message.is_object() ? message.value("id", Json()) : Json();
  if (id.is_number() || (id.is_string() && ToText(id).size() <= kLongestId)) return id;
  throw Error(ErrorCode::kBadMessage,
              R"(A message is an object with "id" (a number or a short text), "type" and "at".)");
}

Json Answer(Core& core, std::string_view body) {
  Json id;
  std::string type;
  try {
    const Json message = ParseJson(body, ErrorCode::kBadMessage);
    id = IdOf(message);
    const Request envelope(message, 0);
    type = envelope.Text("type");
    Json reply{{"id", id}, {"ok", true}};
    reply["result"] = RunOperation(core, type, Request(message, envelope.Time("at")));
    return reply;
  } catch (const Error& error) {
    if (error.code() >= ErrorCode::kStoreBusy) {
      LogWarning(core.folder(), fmt::format("{} failed: {}", type, NameOf(error.code())));
    }
    return Refusal(id, error.code(), error.what());
  } catch (const std::exception& error) {
    LogWarning(core.folder(), fmt::format("{} failed: {}", type, typeid(error).name()));
    return Refusal(id, ErrorCode::kInternal, fmt::format("Amble failed: {}", error.what()));
  }
}

void Send(std::ostream& out, const Json& reply) {
  const std::string text = ToText(reply);
  if (text.size() <= kLargestReply) return WriteFrame(out, text);
  for (std::string_view left = text; !left.empty();) {
    const std::string_view part = CutText(left, kPartBytes);
    left.remove_prefix(part.size());
    WriteFrame(out, ToText({{"id", reply["id"]}, {"part", part}, {"last", left.empty()}}));
  }
}

}  // namespace

bool Serve(Core& core, std::istream& in, std::ostream& out) {
  try {
    while (const auto body = ReadFrame(in)) Send(out, Answer(core, *body));
    return true;
  } catch (const Error& error) {
    Send(out, Refusal(nullptr, error.code(), error.what()));
    return false;
  }
}

}  // namespace amble
