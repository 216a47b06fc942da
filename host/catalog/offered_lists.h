#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalog/list.h"

namespace amble {

// A public list that the user can subscribe to by its key.
struct OfferedList {
  std::string_view key;
  std::string_view name;
  std::string_view about;
  std::vector<std::string> urls;
};

std::vector<OfferedList> OfferedLists();

// The list that is built in.
List StarterList();

}  // namespace amble
