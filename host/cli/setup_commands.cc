#include <fmt/core.h>

#include <iostream>
#include <sstream>

#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"
#include "platform/folders.h"
#include "setup/doctor.h"
#include "setup/install.h"
#include "setup/purge.h"

namespace amble {
namespace {

std::string_view LevelName(Remark::Level level) {
  constexpr std::array<std::string_view, 3> kLevelNames{"ok", "note", "problem"};
  return kLevelNames.at(static_cast<std::size_t>(level));
}

void DescribeRemarks(const Remarks& remarks) {
  std::string_view subject;
  for (const Remark& remark : remarks) {
    if (remark.subject != subject) {
      std::cout << (subject.empty() ? "" : "\n") << remark.subject << '\n';
      subject = remark.subject;
    }
    std::cout << fmt::format("  {:9}{}\n", LevelName(remark.level), Printable(remark.text));
    std::istringstream fix(remark.fix);
    const char* mark = "->";
    for (std::string line; std::getline(fix, line); mark = "") {
      std::cout << fmt::format("{:>10} {}\n", mark, Printable(line));
    }
  }
}

void ReportRemarks(Shell& shell, const Remarks& remarks) {
  Json rows = Json::array();
  for (const auto& [level, subject, text, fix] : remarks) {
    rows.push_back(
        {{"level", LevelName(level)}, {"subject", subject}, {"text", text}, {"fix", fix}});
    if (level == Remark::Level::kProblem) shell.Fail();
  }
  shell.Print(rows, [&] { DescribeRemarks(remarks); });
}

BrowserChoice ChoiceOf(const Shell& shell) {
  return ChooseBrowsers(shell.Values("BROWSER"), shell.Text("--profile"));
}

void RunInstall(Shell& shell) { ReportRemarks(shell, Install(ChoiceOf(shell))); }

void RunUninstall(Shell& shell) {
  const BrowserChoice choice = ChoiceOf(shell);
  if (!shell.Has("--purge")) return ReportRemarks(shell, Uninstall(choice));
  shell.Confirm(fmt::format("Delete all that Amble has learned, its backups and its keys, in {}?",
                            Printable(DataFolder().string())));
  Remarks remarks = Uninstall(choice);
  remarks.push_back(Purge(DataFolder()));
  ReportRemarks(shell, remarks);
}

void RunDoctor(Shell& shell) { ReportRemarks(shell, Diagnose(ChoiceOf(shell), shell.now())); }

}  // namespace

Commands SetupCommands() {
  using enum Parameter::Kind;
  const Parameter browsers{"BROWSER", kAnyNumber,
                           "chrome, chromium, brave, edge, vivaldi, firefox or librewolf; by "
                           "default all that are found"};
  const Parameter profile{"--profile", kOptional,
                          "The user data folder of another browser of Chromium's family"};
  return {
      {"install",
       "Register this program with your browsers, and say how to add the extension",
       {browsers, profile},
       {"amble install", "amble install --profile ~/.config/google-chrome-beta"},
       RunInstall},
      {"uninstall",
       "Undo `amble install`; the data stays unless you purge it",
       {browsers,
        profile,
        {"--purge", kFlag, "Also delete the data, its backups and the circles' keys"},
        {"--yes", kFlag, "Do not ask first"}},
       {"amble uninstall", "amble uninstall --purge"},
       RunUninstall},
      {"doctor",
       "Check each link from the browsers to this program, and print the fixes",
       {browsers, profile},
       {"amble doctor", "amble doctor firefox"},
       RunDoctor},
  };
}

}  // namespace amble
