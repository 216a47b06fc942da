#pragma once

#include <string_view>

#include "base/time.h"
#include "store/trust/events.h"

namespace amble {

// Turns away events between two moments, however late they come. The subject is a site, an
// address, or empty for every page; only a short hash of it is kept.
void AddBlackout(Database& db, std::string_view subject, Millis from, Millis to);

// A pause is a blackout of every page that has no end yet.
void BeginPause(Database& db, Millis now);
void EndPause(Database& db, Millis now);

bool IsBlackedOut(Database& db, const PageEvent& event, Millis now);

// Whether any of these sites or addresses was forgotten by name after `at`.
bool WasForgotten(Database& db, std::initializer_list<std::string_view> subjects, Millis at);

// Whether `at` lies in a forgotten time range or a pause.
bool IsTimeBlackedOut(Database& db, Millis at);

}  // namespace amble
