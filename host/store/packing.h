#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "store/database.h"

namespace amble {

// Plain structs of numbers are stored as their bytes, so their layout is part of the store's
// format.
static_assert(std::endian::native == std::endian::little);

template <class T>
Blob Pack(std::span<const T> values) {
  static_assert(std::is_trivially_copyable_v<T>);
  return {{reinterpret_cast<const char*>(values.data()), values.size_bytes()}};
}

template <class T>
std::vector<T> Unpack(Blob blob) {
  std::vector<T> values(blob.bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), blob.bytes.data(), values.size() * sizeof(T));
  return values;
}

}  // namespace amble
