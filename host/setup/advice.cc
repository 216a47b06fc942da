#include "setup/advice.h"

#include <fmt/core.h>

#include "platform/folders.h"
#include "platform/programs.h"
#include "setup/manifests.h"

namespace amble {
namespace {

void NoteSandboxes(const Browser& browser, Remarks& remarks) {
  const auto note = [&](const char* text, const std::string& fix) {
    remarks.push_back({Remark::Level::kNote, browser.name, text, fix});
  };
  const std::string replace_it =
      fmt::format("Install {} from your system's packages or from its maker.", browser.name);
  if (HasSnap(browser) && browser.family == BrowserFamily::kFirefox) {
    note("Its Snap can start Amble only through the desktop portal, with your permission.",
         fmt::format("Allow it when asked. If you once refused, run\n"
                     "flatpak permission-set webextensions {} snap.firefox yes",
                     HostName()));
  } else if (HasSnap(browser)) {
    note("Its Snap cannot start programs outside its sandbox, Amble among them.", replace_it);
  }
  if (HasFlatpak(browser)) {
    note("Its Flatpak cannot start programs outside its sandbox, Amble among them.", replace_it);
  }
}

}  // namespace

std::string InstallCommand(const Browser& browser) {
  const auto on_path = FindOnPath("amble");
  const bool is_on_path = on_path && std::filesystem::equivalent(*on_path, ThisProgram());
  return fmt::format(
      "{} install {}", is_on_path ? "amble" : ShellWord(ThisProgram()),
      browser.id.empty() ? "--profile " + ShellWord(browser.profile_roots.front()) : browser.id);
}

void NoteOutOfReach(const BrowserChoice& choice, Remarks& remarks) {
  for (const Browser& browser : choice.all) NoteSandboxes(browser, remarks);
  if (!choice.wanted.empty()) return;
  remarks.push_back({Remark::Level::kProblem, "Amble", "No browser that can start it was found.",
                     "Install one, or name it, as in: " + InstallCommand(choice.all.front())});
}

void NoteSurroundings(Remarks& remarks) {
  const std::filesystem::path folder = ThisProgram().parent_path();
  if (Exists(folder / "CMakeCache.txt")) {
    remarks.push_back(
        {Remark::Level::kNote, "Amble",
         "This program is in a build folder. Browsers lose it if that is moved or deleted.",
         fmt::format("cmake --install {} --prefix ~/.local && ~/.local/bin/amble install",
                     ShellWord(folder))});
  }
  if (!PathFromEnvironment("AMBLE_HOME").empty()) {
    remarks.push_back(
        {Remark::Level::kNote, "Amble",
         "AMBLE_HOME is set here. A browser started without it uses another data folder.",
         "Set it for your whole desktop session, as in ~/.profile, or unset it."});
  }
}

}  // namespace amble
