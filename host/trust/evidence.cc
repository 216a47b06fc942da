#include "trust/evidence.h"

#include <algorithm>
#include <cmath>

namespace amble {
namespace {

constexpr double kReadingUnit = 30 * kSecond;

// A short page is wholly on screen at a glance, so depth counts in full only after this long.
constexpr double kGlance = 5 * kSecond;

}  // namespace

void Evidence::Add(const Event& event) {
  const auto kind = static_cast<std::size_t>(event.kind);
  Evidence one{.last_at = event.at};
  one.counts.at(kind) = 1;
  if (event.kind == EventKind::kRead) {
    const auto ms = static_cast<double>(event.ms);
    one.read_ms = event.ms;
    one.signals[kReadingTime] = ms / kReadingUnit;
    // Squared, since reaching the end says far more than passing the top.
    one.signals[kReadingDepth] = event.depth * event.depth * std::min(1.0, ms / kGlance);
  } else {
    one.signals[kind] = 1;
  }
  Add(one);
}

void Evidence::Add(const Evidence& other) {
  const Millis latest = std::max(last_at, other.last_at);
  const Signals added = other.SignalsAt(latest);
  signals = SignalsAt(latest);
  last_at = latest;
  read_ms += other.read_ms;
  for (std::size_t i = 0; i < kEventKinds; ++i) counts[i] += other.counts[i];
  for (std::size_t i = 0; i < kSignals; ++i) signals[i] += added[i];
}

Evidence Evidence::Beyond(const Evidence& other) const {
  Evidence beyond{.last_at = std::max(last_at, other.last_at),
                  .read_ms = std::max<Millis>(0, read_ms - other.read_ms)};
  const Signals ours = SignalsAt(beyond.last_at);
  const Signals theirs = other.SignalsAt(beyond.last_at);
  for (std::size_t i = 0; i < kEventKinds; ++i) {
    beyond.counts[i] = std::max<std::int64_t>(0, counts[i] - other.counts[i]);
  }
  for (std::size_t i = 0; i < kSignals; ++i) beyond.signals[i] = std::max(0.0, ours[i] - theirs[i]);
  return beyond;
}

Signals Evidence::SignalsAt(Millis now) const {
  Signals faded = signals;
  if (now <= last_at) return faded;
  const double left = std::exp2(static_cast<double>(last_at - now) / kHalfLife);
  for (double& signal : faded) signal *= left;
  return faded;
}

bool Evidence::IsEmpty() const {
  return std::ranges::all_of(counts, [](std::int64_t count) { return count == 0; });
}

}  // namespace amble
