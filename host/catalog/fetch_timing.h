#pragma once

#include <string_view>

#include "base/time.h"

namespace amble {

// How long to leave an address alone after it has failed this many times in a row: half an hour,
// doubling up to a week, or longer within that week if its Retry-After header asks.
Millis WaitAfterFailure(int failures, std::string_view retry_after, Millis now);

}  // namespace amble
