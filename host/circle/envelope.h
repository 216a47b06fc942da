#pragma once

#include <span>
#include <string>

#include "circle/record.h"

namespace amble {

inline constexpr std::size_t kLargestRecordFile = 8 << 20;

// Encrypts a record's text with the circle's key, and signs the result.
std::string SealRecord(std::string_view circle_id, std::string_view key, const Identity& author,
                       std::string_view text);

struct OpenedRecord {
  Record record;
  std::size_t key = 0;  // Which of the keys fitted.
};

// Nothing for a genuine record under none of these keys. Throws an Error with the reason for a file
// that is not the author's, not whole, not of this circle, or absurd.
std::optional<OpenedRecord> OpenRecord(std::string_view circle_id,
                                       std::span<const std::string> keys, const MemberKey& author,
                                       std::string_view file);

}  // namespace amble
