#include "base/request.h"

#include <fmt/format.h>

#include <cmath>

namespace amble {
namespace {

[[noreturn]] void RefuseField(std::string_view key, std::string_view expected) {
  throw Error(ErrorCode::kBadValue, fmt::format("\"{}\" must be {}.", key, expected));
}

}  // namespace

bool Request::Has(std::string_view key) const {
  const auto found = fields_.find(key);
  return found != fields_.end() && !found->is_null();
}

const Json& Request::Value(std::string_view key) const {
  if (!Has(key)) throw Error(ErrorCode::kBadValue, fmt::format("\"{}\" is missing.", key));
  return *fields_.find(key);
}

const std::string& Request::Text(std::string_view key) const {
  const Json& value = Value(key);
  if (!value.is_string()) RefuseField(key, "text");
  return value.get_ref<const std::string&>();
}

std::string Request::TextOr(std::string_view key, std::string_view otherwise) const {
  return Has(key) ? Text(key) : std::string(otherwise);
}

bool Request::Flag(std::string_view key) const {
  const Json& value = Value(key);
  if (!value.is_boolean()) RefuseField(key, "true or false");
  return value.get<bool>();
}

bool Request::FlagOr(std::string_view key, bool otherwise) const {
  return Has(key) ? Flag(key) : otherwise;
}

std::int64_t Request::Integer(std::string_view key, std::int64_t least, std::int64_t most) const {
  // JavaScript has one kind of number, exact up to here.
  constexpr double kLargestExact = 9'007'199'254'740'991;
  const Json& value = Value(key);
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (number == std::trunc(number) && std::abs(number) <= kLargestExact) {
    const auto whole = static_cast<std::int64_t>(number);
    if (whole >= least && whole <= most) return whole;
  }
  RefuseField(key, most == INT64_MAX ? fmt::format("a whole number, at least {}", least)
                                     : fmt::format("a whole number from {} to {}", least, most));
}

std::optional<std::int64_t> Request::FindInteger(std::string_view key, std::int64_t least,
                                                 std::int64_t most) const {
  if (!Has(key)) return std::nullopt;
  return Integer(key, least, most);
}

double Request::Number(std::string_view key, double least, double most) const {
  const Json& value = Value(key);
  if (!value.is_number() || value < least || value > most) {
    RefuseField(key, fmt::format("a number from {} to {}", least, most));
  }
  return value.get<double>();
}

const Json& Request::List(std::string_view key, std::size_t most) const {
  const Json& value = Value(key);
  if (!value.is_array() || value.size() > most) {
    RefuseField(key, fmt::format("a list of at most {} entries", most));
  }
  return value;
}

std::vector<std::string> Request::Texts(std::string_view key, std::size_t most) const {
  const Json& list = List(key, most);
  if (!std::ranges::all_of(list, &Json::is_string)) RefuseField(key, "a list of texts");
  return list.get<std::vector<std::string>>();
}

Request Request::Object(std::string_view key) const {
  const Json& value = Value(key);
  if (!value.is_object()) RefuseField(key, "an object");
  return {value, now_};
}

std::size_t Request::ChoiceIndex(std::string_view key,
                                 std::span<const std::string_view> names) const {
  const Json& value = Value(key);
  const auto found = value.is_string() ? std::ranges::find(names, Text(key)) : names.end();
  if (found == names.end()) RefuseField(key, fmt::format("one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

}  // namespace amble
