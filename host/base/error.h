#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace amble {

// Codes are part of the protocol (docs/protocol.md): add new ones, change none.
enum class ErrorCode {
  kBadMessage,
  kUnknownType,
  kBadValue,
  kBadUrl,
  kBadFile,
  kTooLarge,
  kNotFound,
  kEmptyCatalog,
  kStale,
  kStoreBusy,
  kStoreNewer,
  kStoreFailed,
  kInternal,
};

std::string_view NameOf(ErrorCode code);

// A refusal. The message is shown to the user, so it names the cause and, where known, the fix.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace amble
