#pragma once

#include <map>

#include "circle/record.h"
#include "store/database.h"

namespace amble {

// A circle of friends gets this much of the time before the user joined it.
inline constexpr Millis kSharedOnJoining = 90 * kDay;

// All that friends get from this user, for each day from `first_day` on that has anything.
std::map<Millis, Day> DaysToShare(Database& db, Millis first_day);

}  // namespace amble
