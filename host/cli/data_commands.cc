#include <fmt/chrono.h>

#include <iomanip>
#include <iostream>
#include <sstream>

#include "app/upkeep.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"
#include "store/backups.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

void RunExport(Shell& shell) {
  Json fields{{"what", shell.Text("WHAT", "strategy")}};
  if (shell.Has("--format") || shell.Has("--json"))
    fields["format"] = shell.Text("--format", "json");
  std::cout << shell.Ask("export", fields)["text"].get_ref<const std::string&>();
}

// The first or the last millisecond of a local day or minute.
Millis LocalMoment(const std::string& text, bool last) {
  const bool has_time = text.find(':') != std::string::npos;
  const char* form = has_time ? "%Y-%m-%d %H:%M" : "%Y-%m-%d";
  std::tm parts{.tm_isdst = -1};
  std::istringstream(text) >> std::get_time(&parts, form);
  std::tm normal = parts;
  std::mktime(&normal);
  // Writing it back catches a day that does not exist, and anything left over.
  if ((std::ostringstream() << std::put_time(&normal, form)).str() != text) {
    throw Error(
        ErrorCode::kBadValue,
        fmt::format("\"{}\" is not a time such as 2027-01-31 or '2027-01-31 14:05'.", text));
  }
  if (last) ++(has_time ? parts.tm_min : parts.tm_mday);
  return std::mktime(&parts) * kSecond - (last ? 1 : 0);
}

void RunForget(Shell& shell) {
  Json fields{{"everything", shell.Has("--everything")}, {"set_aside", shell.Has("--set-aside")}};
  if (shell.Has("SITE")) fields["site"] = shell.Text("SITE");
  if (shell.Has("--page")) fields["url"] = shell.Text("--page");
  if (shell.Has("--from")) fields["from"] = LocalMoment(shell.Text("--from"), false);
  if (shell.Has("--to")) fields["to"] = LocalMoment(shell.Text("--to"), true);
  if (shell.Has("--everything")) shell.Confirm("Forget all history, events and ratings for good?");
  if (shell.Has("--set-aside")) shell.Confirm("Delete the damaged stores that were set aside?");

  const Json forgotten = shell.Ask("forget", fields);
  shell.Print(forgotten, [&] {
    std::cout << fmt::format("Forgot {} and {} of history.\n",
                             Counted(forgotten["events"], "event"),
                             Counted(forgotten["views"], "page"));
    if (forgotten["set_aside"] == 0) return;
    std::cout << "Damaged stores that were set aside may still hold them. To delete those too, run "
                 "this again with --set-aside.\n";
  });
}

void RunBackup(Shell& shell) {
  Core& core = shell.core();
  fs::path file = shell.Text("FILE");
  if (file.empty()) {
    file = core.folder() / "backups" / shell.Ask("backup")["name"].get<std::string>();
  } else if (fs::exists(file)) {
    throw Error(ErrorCode::kBadValue, file.string() + " exists already. Choose another name.");
  } else {
    core.Perform(Access::kOwn, shell.now(), [&] { WriteBackup(core.db(), file); });
  }
  shell.Print({{"file", file.string()}}, "Backed up to " + file.string());
}

void RunBackups(Shell& shell) {
  const Json backups = shell.Ask("backups")["backups"];
  shell.Print(backups, [&] {
    Table table({"Name", "Made", ">MB"});
    for (const Json& backup : backups) {
      table.Add({backup["name"], LocalTime(backup["at"]),
                 fmt::format("{:.1f}", backup["bytes"].get<double>() / 1e6)});
    }
    table.Print("No backups yet. One is made each day that the browser is open.");
  });
}

void RunRestore(Shell& shell) {
  const std::string backup = shell.Text("BACKUP");
  Core& core = shell.core();
  if (fs::exists(backup)) {
    core.Perform(Access::kOwn, shell.now(), [&] { RestoreFrom(core, backup, shell.now()); });
  } else {
    shell.Ask("restore", {{"name", backup}});
  }
  shell.Print({{"restored", backup}},
              "Restored. What it replaced is the newest of `amble backups`.");
}

}  // namespace

Commands DataCommands() {
  using enum Parameter::Kind;
  return {
      {"export",
       "Write what Amble knows to standard output",
       {{"WHAT", kOptional, "strategy (the default), trust, likes or catalog"},
        {"--format", kOptional, "json or csv; likes are html and the catalog is opml"}},
       {"amble export --format json > strategy.json", "amble export likes > likes.html"},
       RunExport},
      {"forget",
       "Erase events and history, from the backups too",
       {{"SITE", kOptional, "A site"},
        {"--page", kOptional, "One page's address"},
        {"--from", kOptional, "The first day or minute of a range, in local time"},
        {"--to", kOptional, "The last day or minute of a range"},
        {"--everything", kFlag, "All but the catalog, the circles and the settings"},
        {"--set-aside", kFlag, "Also delete damaged stores that were set aside"},
        {"--yes", kFlag, "Do not ask first"}},
       {"amble forget example.org", "amble forget --from '2027-01-31 14:05'"},
       RunForget},
      {"backup",
       "Back up the store, safely even while it is in use",
       {{"FILE", kOptional, "Where to write it; by default among the automatic backups"}},
       {"amble backup ~/amble-backup.db"},
       RunBackup},
      {"backups", "List the automatic backups", {}, {"amble backups"}, RunBackups},
      {"restore",
       "Replace the store with a backup, after backing it up too",
       {{"BACKUP", kRequired, "A file, or a name from `amble backups`"}},
       {"amble restore ~/amble-backup.db"},
       RunRestore},
  };
}

}  // namespace amble
