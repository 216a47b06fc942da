#pragma once

#include <array>
#include <cstdint>

#include "base/names.h"
#include "base/time.h"

namespace amble {

// Table 1's nine events in its order, then our own. The numbers are stored: add, never reorder.
enum class EventKind : std::uint8_t {
  kSavePage,
  kBookmark,
  kPrint,
  kSavePicture,
  kDownload,
  kCopy,
  kFind,
  kFormInput,
  kScroll,
  kRead,
};

inline constexpr auto kEventKindNames =
    NamesFor<EventKind>("save_page", "bookmark", "print", "save_picture", "download", "copy",
                        "find", "form_input", "scroll", "read");

inline constexpr std::size_t kTableKinds = 9;
inline constexpr std::size_t kEventKinds = kTableKinds + 1;

struct Event {
  EventKind kind = EventKind::kScroll;
  Millis at = 0;
  Millis ms = 0;     // Of a read: the time of attention.
  double depth = 0;  // Of a read: the share of the page reached.
};

// The signals behind the estimate: Table 1's counts, then half-minutes read, then pages read.
inline constexpr std::size_t kReadingTime = kTableKinds;
inline constexpr std::size_t kReadingDepth = kTableKinds + 1;
inline constexpr std::size_t kSignals = kTableKinds + 2;
using Signals = std::array<double, kSignals>;

inline constexpr Millis kHalfLife = 90 * kDay;

// The sum of a site's or a page's events. The order in which they are added does not matter.
struct Evidence {
  Millis last_at = 0;
  Millis read_ms = 0;
  std::array<std::int64_t, kEventKinds> counts{};
  Signals signals{};  // Faded to `last_at`.

  void Add(const Event& event);
  void Add(const Evidence& other);

  // What this has that `other` lacks, kind by kind.
  Evidence Beyond(const Evidence& other) const;

  // A clock that was set back fades nothing.
  Signals SignalsAt(Millis now) const;

  bool IsEmpty() const;
};

}  // namespace amble
