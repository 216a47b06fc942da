#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json.h"
#include "base/names.h"
#include "base/time.h"

namespace amble {

// A message's fields, or an object among them. Every accessor throws an Error that names the field
// if its value is wrong. A null counts as absent.
class Request {
 public:
  Request(const Json& fields, Millis now) : fields_(fields), now_(now) {}

  // The sender's clock.
  Millis now() const { return now_; }

  bool Has(std::string_view key) const;
  const Json& Value(std::string_view key) const;

  const std::string& Text(std::string_view key) const;
  std::string TextOr(std::string_view key, std::string_view otherwise) const;
  bool Flag(std::string_view key) const;
  bool FlagOr(std::string_view key, bool otherwise) const;
  std::int64_t Integer(std::string_view key, std::int64_t least = 0,
                       std::int64_t most = INT64_MAX) const;
  std::optional<std::int64_t> FindInteger(std::string_view key, std::int64_t least = 0,
                                          std::int64_t most = INT64_MAX) const;
  double Number(std::string_view key, double least, double most) const;
  Millis Time(std::string_view key) const { return Integer(key, 0, kEndOfTime - 1); }

  const Json& List(std::string_view key, std::size_t most) const;
  std::vector<std::string> Texts(std::string_view key, std::size_t most) const;
  Request Object(std::string_view key) const;

  template <class Enum, std::size_t N>
  Enum Choice(std::string_view key, const Names<Enum, N>& names) const {
    return static_cast<Enum>(ChoiceIndex(key, names.all));
  }
  std::size_t ChoiceIndex(std::string_view key, std::span<const std::string_view> names) const;

  // Paging.
  std::int64_t Offset() const { return FindInteger("offset", 0, INT32_MAX).value_or(0); }
  std::int64_t Limit() const { return FindInteger("limit", 1, kMostRows).value_or(50); }
  static constexpr std::int64_t kMostRows = 500;

 private:
  const Json& fields_;
  Millis now_;
};

}  // namespace amble
