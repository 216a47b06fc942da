#pragma once

#include <cstdint>

namespace amble {

// A duration, or a moment as the time since 1970. Only the two fronts read a clock.
using Millis = std::int64_t;

inline constexpr Millis kSecond = 1000;
inline constexpr Millis kMinute = 60 * kSecond;
inline constexpr Millis kHour = 60 * kMinute;
inline constexpr Millis kDay = 24 * kHour;

// The start of 2200. Later clocks are refused, which keeps all arithmetic on times in range.
inline constexpr Millis kEndOfTime = 7'258'118'400 * kSecond;

constexpr Millis StartOfUtcDay(Millis moment) { return moment - moment % kDay; }

}  // namespace amble
