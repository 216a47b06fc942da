#include "catalog/limits.h"

#include <fmt/core.h>

#include "base/error.h"

namespace amble {

void RequireAtMost(std::size_t count, std::size_t limit, std::string_view of_what) {
  if (count > limit) {
    throw Error(ErrorCode::kTooLarge, fmt::format("The file has more than {} {}.", limit, of_what));
  }
}

}  // namespace amble
