#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/browsers.h"

namespace amble {

// The extension as one of a browser's profiles records it.
struct AddedExtension {
  std::filesystem::path profile;
  // Empty if the browser has not run it yet.
  std::string version;
  bool enabled = true;
};

std::vector<AddedExtension> FindAddedExtensions(const Browser& browser);

// What the user does to add the extension that came with this program.
std::string HowToAddExtension(const Browser& browser);

}  // namespace amble
