#include "setup/install.h"

#include <stdexcept>

#include "platform/programs.h"
#include "setup/advice.h"
#include "setup/extension.h"
#include "setup/manifests.h"

namespace amble {
namespace {

namespace fs = std::filesystem;
using enum Finding::Level;

void InstallInto(const Browser& browser, Findings& findings) {
  try {
    const fs::path manifest = Register(browser, ThisProgram());
    findings.push_back({kOk, browser.name, "Registered in " + manifest.string()});
  } catch (const std::runtime_error& error) {
    findings.push_back({kProblem, browser.name, error.what(),
                        "Make that folder writable, then run " + InstallCommand(browser)});
    return;
  }
  if (FindAddedExtensions(browser).empty()) {
    findings.push_back({kNote, browser.name, "Now add the extension.", HowToAddExtension(browser)});
  }
}

}  // namespace

Findings Install(const BrowserChoice& choice) {
  Findings findings;
  for (const Browser& browser : choice.wanted) InstallInto(browser, findings);
  NoteOutOfReach(choice, findings);
  NoteSurroundings(findings);
  return findings;
}

Findings Uninstall(const BrowserChoice& choice) {
  Findings findings;
  for (const Browser& browser : choice.all) {
    if (Unregister(browser)) findings.push_back({kOk, browser.name, "Unregistered."});
    if (const auto left = FindManifests(browser); !left.empty()) {
      findings.push_back({kNote, browser.name,
                          "It is still registered for all users, in " + left.front().string(),
                          "Remove the package: sudo apt remove amble"});
    } else if (!FindAddedExtensions(browser).empty()) {
      findings.push_back({kNote, browser.name, "It still has the extension.",
                          "Remove Amble on the browser's page of extensions."});
    }
  }
  if (findings.empty()) findings.push_back({kOk, "Amble", "It was not registered."});
  return findings;
}

}  // namespace amble
