#pragma once

#include <string>

#include "base/error.h"

namespace amble {

// The message of the Error that `action` throws.
template <typename Action>
std::string RefusalOf(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(not refused)";
}

inline std::string Repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace amble
