#pragma once

#include <string>
#include <vector>

#include "platform/browsers.h"

namespace amble {

// The browsers that a command is about.
struct BrowserChoice {
  // Those that the user named, or else all the known ones.
  std::vector<Browser> all;
  // Those that the user named, or else the known ones that are present.
  std::vector<Browser> wanted;
  bool by_user = false;
};

// Throws an Error for an unknown id. `profile` is a folder for CustomChromium, or empty.
BrowserChoice ChooseBrowsers(const std::vector<std::string>& ids, const std::string& profile);

}  // namespace amble
