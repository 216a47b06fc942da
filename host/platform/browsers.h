#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace amble {

enum class BrowserFamily { kChromium, kFirefox };

// Where one browser keeps things on this operating system.
struct Browser {
  // What the user types, as in `amble install brave`. Empty for a CustomChromium.
  std::string id;
  std::string name;
  BrowserFamily family;
  // Folders that hold its profiles.
  std::vector<std::filesystem::path> profile_roots;
  // Folders of host manifests. It takes the first manifest that it finds, and the user's comes
  // first.
  std::filesystem::path user_hosts;
  std::vector<std::filesystem::path> system_hosts;
  std::vector<std::string_view> commands;
  std::string_view snap;
  std::string_view flatpak;
};

std::vector<Browser> KnownBrowsers();

// A browser of Chromium's family that is started with --user-data-dir=`folder`.
Browser CustomChromium(const std::filesystem::path& folder);

// Whether it is installed, or has been used.
bool IsPresent(const Browser& browser);

bool HasSnap(const Browser& browser);
bool HasFlatpak(const Browser& browser);

}  // namespace amble
