#include "base/error.h"

namespace amble {

std::string_view NameOf(ErrorCode code) {
  switch (code) {
    case ErrorCode::kBadMessage:
      return "bad_message";
    case ErrorCode::kUnknownType:
      return "unknown_type";
    case ErrorCode::kBadValue:
      return "bad_value";
    case ErrorCode::kBadUrl:
      return "bad_url";
    case ErrorCode::kBadFile:
      return "bad_file";
    case ErrorCode::kTooLarge:
      return "too_large";
    case ErrorCode::kNotFound:
      return "not_found";
    case ErrorCode::kEmptyCatalog:
      return "empty_catalog";
    case ErrorCode::kStale:
      return "stale";
    case ErrorCode::kStoreBusy:
      return "store_busy";
    case ErrorCode::kStoreNewer:
      return "store_newer";
    case ErrorCode::kStoreFailed:
      return "store_failed";
    case ErrorCode::kInternal:
      break;
  }
  return "internal";
}

}  // namespace amble
