#include "setup/install.h"

#include <stdexcept>

#include "platform/programs.h"
#include "setup/advice.h"
#include "setup/extension.h"
#include "setup/manifests.h"

namespace amble {
namespace {

namespace fs = std::filesystem;
using enum Remark::Level;

void InstallInto(const Browser& browser, Remarks& remarks) {
  try {
    const fs::path manifest = Register(browser, ThisProgram());
    remarks.push_back({kOk, browser.name, "Registered in " + manifest.string()});
  } catch (const std::runtime_error& error) {
    remarks.push_back({kProblem, browser.name, error.what(),
                       "Make that folder writable, then run " + InstallCommand(browser)});
    return;
  }
  if (FindAddedExtensions(browser).empty()) {
    remarks.push_back({kNote, browser.name, "Now add the extension.", HowToAddExtension(browser)});
  }
}

}  // namespace

Remarks Install(const BrowserChoice& choice) {
  Remarks remarks;
  for (const Browser& browser : choice.wanted) InstallInto(browser, remarks);
  NoteOutOfReach(choice, remarks);
  NoteSurroundings(remarks);
  return remarks;
}

Remarks Uninstall(const BrowserChoice& choice) {
  Remarks remarks;
  for (const Browser& browser : choice.all) {
    if (Unregister(browser)) remarks.push_back({kOk, browser.name, "Unregistered."});
    if (const auto left = FindManifests(browser); !left.empty()) {
      remarks.push_back({kNote, browser.name,
                         "It is still registered for all users, in " + left.front().string(),
                         "Remove the package: sudo apt remove amble"});
    } else if (!FindAddedExtensions(browser).empty()) {
      remarks.push_back({kNote, browser.name, "It still has the extension.",
                         "Remove Amble on the browser's page of extensions."});
    }
  }
  if (remarks.empty()) remarks.push_back({kOk, "Amble", "It was not registered."});
  return remarks;
}

}  // namespace amble
