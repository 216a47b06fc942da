#include "catalog/fetch_timing.h"

#include <algorithm>
#include <charconv>

#include "catalog/feed.h"

namespace amble {
namespace {

constexpr Millis kFirstBackOff = 30 * kMinute;
constexpr Millis kLongestBackOff = 7 * kDay;

Millis WaitAskedFor(std::string_view retry_after, Millis now) {
  if (const std::optional<Millis> date = ParseWebDate(retry_after)) return *date - now;
  std::uint32_t seconds = 0;
  std::from_chars(retry_after.begin(), retry_after.end(), seconds);
  return seconds * kSecond;
}

}  // namespace

Millis WaitAfterFailure(int failures, std::string_view retry_after, Millis now) {
  const Millis back_off = kFirstBackOff << std::clamp(failures - 1, 0, 16);
  return std::min(std::max(back_off, WaitAskedFor(retry_after, now)), kLongestBackOff);
}

}  // namespace amble
