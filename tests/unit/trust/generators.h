#pragma once

#include <rapidcheck.h>

#include <vector>

#include "trust/evidence.h"

namespace amble {

inline std::vector<Event> SomeEvents() {
  std::vector<Event> events(*rc::gen::inRange(0, 60));
  for (Event& event : events) {
    event = {static_cast<EventKind>(*rc::gen::inRange<std::size_t>(0, kEventKinds)),
             *rc::gen::inRange<Millis>(0, 1000 * kDay), *rc::gen::inRange<Millis>(0, kHour),
             *rc::gen::inRange(0, 101) / 100.0};
  }
  return events;
}

inline Evidence EvidenceOf(const std::vector<Event>& events) {
  Evidence evidence;
  for (const Event& event : events) evidence.Add(event);
  return evidence;
}

}  // namespace amble
