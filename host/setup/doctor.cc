#include "setup/doctor.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/version.h"
#include "platform/folders.h"
#include "platform/programs.h"
#include "setup/advice.h"
#include "setup/extension.h"
#include "setup/greeting.h"
#include "setup/manifests.h"

namespace amble {
namespace {

namespace fs = std::filesystem;
using enum Remark::Level;

class BrowserCheck {
 public:
  BrowserCheck(const Browser& browser, Millis now, Remarks& remarks)
      : browser_(browser), now_(now), remarks_(remarks) {}

  void Run(bool must_be_registered) {
    const std::vector<fs::path> manifests = FindManifests(browser_);
    const std::vector<AddedExtension> added = FindAddedExtensions(browser_);
    if (manifests.empty()) {
      Report(must_be_registered || !added.empty() ? kProblem : kNote,
             "Amble is not registered with it.", InstallCommand(browser_));
      return;
    }
    CheckHost(manifests.front());
    CheckShadowing(manifests);
    for (const AddedExtension& extension : added) CheckExtension(extension);
    if (added.empty()) {
      Report(kNote, "No profile records the extension yet. Restart the browser, or add it.",
             HowToAddExtension(browser_));
    }
  }

 private:
  void Report(Remark::Level level, const std::string& text, const std::string& fix = "") {
    remarks_.push_back({level, browser_.name, text, fix});
  }

  void CheckHost(const fs::path& manifest) {
    try {
      program_ = ProgramOf(manifest, browser_.family);
    } catch (const Error& error) {
      return Report(kProblem, fmt::format("It cannot use {}. {}", manifest.string(), error.what()),
                    InstallCommand(browser_));
    }
    Report(kOk, "Registered in " + manifest.string());
    try {
      CheckGreeting(GreetHost(program_, manifest, browser_.family, now_));
    } catch (const Error& error) {
      Report(kProblem, fmt::format("The program {} {}.", program_.string(), error.what()),
             InstallCommand(browser_));
    }
  }

  void CheckGreeting(const Greeting& greeting) {
    const bool is_this_program = fs::equivalent(program_, ThisProgram());
    if (!greeting.refusal.empty()) {
      return Report(kProblem, fmt::format("The program {} cannot work.", program_.string()),
                    greeting.refusal);
    }
    host_version_ = greeting.version;
    Report(kOk, fmt::format("The program {} answers, as version {}.", program_.string(),
                            greeting.version));
    if (is_this_program) return;
    Report(greeting.version == Version() ? kNote : kProblem,
           fmt::format("That is another copy than this one, which is version {}.", Version()),
           "To use this one: " + InstallCommand(browser_));
  }

  void CheckShadowing(const std::vector<fs::path>& manifests) {
    if (manifests.size() < 2) return;
    Report(kNote, fmt::format("That manifest hides {}.", manifests[1].string()),
           "To use the hidden install: rm " + ShellWord(manifests[0]));
  }

  void CheckExtension(const AddedExtension& added) {
    const std::string where = "The extension in " + added.profile.string();
    if (!added.enabled) {
      Report(kNote, where + " is turned off.", "Turn it on in the browser's list of extensions.");
    } else if (added.version.empty()) {
      Report(kOk, where + " is on.");
    } else if (host_version_.empty() || added.version == host_version_) {
      Report(kOk, fmt::format("{} is version {}.", where, added.version));
    } else {
      Report(kProblem,
             fmt::format("{} is version {}, but the program is {}.", where, added.version,
                         host_version_),
             "Restart the browser. If that does not help, update the older of the two.\n" +
                 HowToAddExtension(browser_));
    }
  }

  const Browser& browser_;
  Millis now_;
  Remarks& remarks_;
  fs::path program_;
  std::string host_version_;
};

void CheckPath(Remarks& remarks) {
  const auto on_path = FindOnPath("amble");
  if (!on_path || fs::equivalent(*on_path, ThisProgram())) return;
  remarks.push_back({kNote, "Amble",
                     fmt::format("The command amble runs another copy, {}.", on_path->string()),
                     "Delete the one that you do not use."});
}

}  // namespace

Remarks Diagnose(const BrowserChoice& choice, Millis now) {
  Remarks remarks{
      {kOk, "Amble", fmt::format("Version {}, at {}", Version(), ThisProgram().string())},
      {kOk, "Amble", "The data folder is " + DataFolder().string()}};
  CheckPath(remarks);
  NoteSurroundings(remarks);

  // Until one browser is set up, each that is not is a problem. After that it is the user's choice.
  const bool none_set_up = std::ranges::all_of(
      choice.wanted, [](const Browser& browser) { return FindManifests(browser).empty(); });
  for (const Browser& browser : choice.wanted) {
    BrowserCheck(browser, now, remarks).Run(choice.by_user || none_set_up);
  }
  NoteOutOfReach(choice, remarks);
  return remarks;
}

}  // namespace amble
