#include "platform/browsers.h"

#include <algorithm>

#include "platform/folders.h"
#include "platform/programs.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

Browser ChromiumKin(const char* id, const char* name, const fs::path& root, const fs::path& system,
                    std::vector<std::string_view> commands = {}, std::string_view snap = "",
                    std::string_view flatpak = "") {
  return {.id = id,
          .name = name,
          .family = BrowserFamily::kChromium,
          .profile_roots = {root},
          .user_hosts = root / "NativeMessagingHosts",
          .system_hosts = {system / "native-messaging-hosts"},
          .commands = std::move(commands),
          .snap = snap,
          .flatpak = flatpak};
}

}  // namespace

std::vector<Browser> KnownBrowsers() {
  const fs::path home = HomeFolder();
  const fs::path config = ConfigFolder();
  return {
      ChromiumKin("chrome", "Chrome", config / "google-chrome", "/etc/opt/chrome",
                  {"google-chrome", "google-chrome-stable"}, "", "com.google.Chrome"),
      ChromiumKin("chromium", "Chromium", config / "chromium", "/etc/chromium",
                  {"chromium", "chromium-browser"}, "chromium", "org.chromium.Chromium"),
      ChromiumKin("brave", "Brave", config / "BraveSoftware/Brave-Browser", "/etc/opt/chrome",
                  {"brave-browser", "brave"}, "brave", "com.brave.Browser"),
      ChromiumKin("edge", "Edge", config / "microsoft-edge", "/etc/opt/edge",
                  {"microsoft-edge", "microsoft-edge-stable"}, "", "com.microsoft.Edge"),
      ChromiumKin("vivaldi", "Vivaldi", config / "vivaldi", "/etc/opt/vivaldi",
                  {"vivaldi", "vivaldi-stable"}, "vivaldi", "com.vivaldi.Vivaldi"),
      {.id = "firefox",
       .name = "Firefox",
       .family = BrowserFamily::kFirefox,
       .profile_roots = {home / ".mozilla/firefox", config / "mozilla/firefox",
                         config / "amble-firefox"},
       // Even a Firefox whose profiles are in the XDG folder looks for hosts only here.
       .user_hosts = home / ".mozilla/native-messaging-hosts",
       .system_hosts = {"/usr/lib/mozilla/native-messaging-hosts",
                        "/usr/lib64/mozilla/native-messaging-hosts"},
       .commands = {"firefox", "firefox-esr"},
       .snap = "firefox",
       .flatpak = "org.mozilla.firefox"},
      {.id = "librewolf",
       .name = "LibreWolf",
       .family = BrowserFamily::kFirefox,
       .profile_roots = {home / ".librewolf", config / "librewolf/librewolf"},
       .user_hosts = home / ".librewolf/native-messaging-hosts",
       .system_hosts = {"/usr/lib/librewolf/native-messaging-hosts"},
       .commands = {"librewolf"},
       .flatpak = "io.gitlab.librewolf-community"},
      ChromiumKin("amble-chromium", "Amble's own Chromium profile", config / "amble-chromium",
                  "/etc/chromium"),
  };
}

Browser CustomChromium(const fs::path& folder) {
  Browser browser = ChromiumKin("", "The browser", fs::absolute(folder), "");
  // Which system folder it reads depends on a make that the folder does not tell.
  browser.system_hosts.clear();
  return browser;
}

bool IsPresent(const Browser& browser) {
  return std::ranges::any_of(browser.profile_roots, Exists) ||
         std::ranges::any_of(browser.commands,
                             [](std::string_view name) { return FindOnPath(name).has_value(); });
}

bool HasSnap(const Browser& browser) {
  return !browser.snap.empty() && (Exists(fs::path("/snap") / browser.snap) ||
                                   Exists(HomeFolder() / "snap" / browser.snap / "current"));
}

bool HasFlatpak(const Browser& browser) {
  return !browser.flatpak.empty() &&
         (Exists(fs::path("/var/lib/flatpak/app") / browser.flatpak) ||
          Exists(HomeFolder() / ".local/share/flatpak/app" / browser.flatpak));
}

}  // namespace amble
