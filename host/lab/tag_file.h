#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amble {

struct Tagging {
  std::string user;
  std::string site;
  std::string tag;
};

// Reads a table with the columns user, site and tag, in any order and among any others. Throws an
// Error that names the cause.
std::vector<Tagging> ReadTaggings(std::string_view bytes);

}  // namespace amble
