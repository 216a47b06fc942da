#include "setup/extension.h"

#include <fmt/core.h>

#include <optional>

#include "base/bytes.h"
#include "base/json.h"
#include "platform/folders.h"
#include "platform/programs.h"
#include "setup/manifests.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

Json ReadBrowserFile(const fs::path& file) {
  constexpr std::size_t kLargestFile = std::size_t{64} << 20;
  return ParseJson(ReadFile(file, kLargestFile), ErrorCode::kBadFile,
                   {.depth = 64, .values = 5'000'000});
}

std::optional<AddedExtension> InChromiumProfile(const fs::path& profile) {
  const fs::path id = fs::path(ExtensionName(BrowserFamily::kChromium)).parent_path().filename();
  Json entry = ReadBrowserFile(profile / "Preferences")["extensions"]["settings"][id.string()];
  if (!entry.contains("path")) return std::nullopt;
  const Json& version = entry["service_worker_registration_info"]["version"];
  const Json& reasons = entry["disable_reasons"];
  return AddedExtension{profile, version.is_string() ? version : "",
                        reasons.empty() || reasons == 0};
}

std::optional<AddedExtension> InFirefoxProfile(const fs::path& profile) {
  const std::string id = ExtensionName(BrowserFamily::kFirefox);
  const Json listing = ReadBrowserFile(profile / "extensions.json");
  for (const Json& addon : listing.at("addons")) {
    // A copy that another hides is listed too.
    if (addon.at("id") == id && addon.at("visible") == true) {
      return AddedExtension{profile, addon.at("version"), addon.at("active")};
    }
  }
  return std::nullopt;
}

// Beside an installed program, or in the checkout whose build folder holds it.
std::optional<fs::path> ExtensionFolder() {
  const fs::path above = ThisProgram().parent_path().parent_path();
  for (const char* place : {"share/amble-extension", "extension/dist"}) {
    if (Exists(above / place / "chromium")) return above / place;
  }
  return std::nullopt;
}

}  // namespace

std::vector<AddedExtension> FindAddedExtensions(const Browser& browser) {
  const auto look =
      browser.family == BrowserFamily::kChromium ? InChromiumProfile : InFirefoxProfile;
  std::vector<AddedExtension> found;
  for (const fs::path& root : browser.profile_roots) {
    for (const fs::path& profile : EntriesOf(root)) {
      try {
        if (const auto added = look(profile)) found.push_back(*added);
      } catch (const std::exception&) {
        // Most entries are not profiles, and the files' form is the browser's to change.
      }
    }
  }
  return found;
}

std::string HowToAddExtension(const Browser& browser) {
  const auto folder = ExtensionFolder();
  if (!folder)
    return "This program was built without the extension. Build it again with npm at hand.";
  if (browser.family == BrowserFamily::kChromium) {
    return fmt::format(
        "Open chrome://extensions, turn on Developer mode, press Load unpacked and choose\n{}",
        (*folder / "chromium").string());
  }
  return fmt::format(
      "Open about:addons, press the cog, then Install Add-on From File, and choose\n{}\n"
      "This build is unsigned. Release Firefox takes only a signed one; ESR, Developer Edition\n"
      "and LibreWolf take it if you turn off xpinstall.signatures.required in about:config.\n"
      "To try it with no such change, load it as a temporary add-on in about:debugging.",
      (*folder / "amble-firefox.zip").string());
}

}  // namespace amble
