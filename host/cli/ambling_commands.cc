#include <fmt/core.h>

#include <iostream>

#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"
#include "port/port.h"

namespace amble {
namespace {

void RunHost(Shell& shell) {
  if (!Serve(shell.core(), std::cin, std::cout)) shell.Fail();
}

void RunNext(Shell& shell) {
  const Json page = shell.Ask("next");
  shell.Print(page, page["url"].get<std::string>());
}

void RunApprove(Shell& shell) {
  const Json approval = shell.Ask("approve", {{"url", shell.Text("URL")}});
  shell.Print(approval, fmt::format("Approved. The chance of {} went from {} to {}.",
                                    approval["site"].get<std::string>(),
                                    Percent(approval["before"]), Percent(approval["after"])));
}

void RunUndo(Shell& shell) {
  const Json latest = shell.Ask("history", {{"approved_only", true}, {"limit", 1}})["views"];
  if (latest.empty()) throw Error(ErrorCode::kNotFound, "There is no approval to undo.");
  shell.Ask("unapprove", {{"view", latest[0]["view"]}});
  shell.Print(latest[0], "Took back the approval of " + latest[0]["url"].get<std::string>());
}

void RunBlock(Shell& shell) {
  const bool on = !shell.Has("--undo");
  const std::string site = shell.Text("SITE");
  shell.Print(shell.Ask("block", {{"site", site}, {"on", on}}),
              fmt::format("{} is {}.", site, on ? "blocked" : "no longer blocked"));
}

void RunHistory(Shell& shell) {
  const Json views = shell.Ask("history", {{"approved_only", shell.Has("--approved")},
                                           {"query", shell.Text("TEXT")},
                                           {"limit", shell.Integer("--limit", 30)}})["views"];
  shell.Print(views, [&] {
    Table table({"When", "Verdict", "Address", "Title"});
    for (const Json& view : views) {
      table.Add({LocalTime(view["at"]), view["verdict"], view["url"], view["title"]});
    }
    table.Print("No pages to show.");
  });
}

void RunOverview(Shell& shell) {
  const Json overview = shell.Ask("overview");
  shell.Print(overview, [&] {
    std::cout << fmt::format("{} in the catalog, {} seen, {}.\n\n",
                             Counted(overview["sites"], "site"), Counted(overview["pages"], "page"),
                             Counted(overview["approvals"], "approval"));
    Table table({">Chance", ">Before", ">Sites", "Category"});
    for (const Json& category : overview["categories"]) {
      const std::string name = category["name"];
      table.Add({Percent(category["probability"]), Percent(category["before"]),
                 ToText(category["sites"]), name.empty() ? "(none)" : name});
    }
    table.Print();
  });
}

}  // namespace

Commands AmblingCommands() {
  using enum Parameter::Kind;
  return {
      {"host",
       "Speak native messaging on standard input and output, as a browser expects",
       {{"--seed", kOptional, "Make the draws repeatable"}},
       {},
       RunHost},
      {"next", "Draw a page and print its address", {}, {"xdg-open \"$(amble next)\""}, RunNext},
      {"approve",
       "Approve a page, whether Next drew it or you found it",
       {{"URL", kRequired, "The page's address"}},
       {"amble approve https://example.org/essay"},
       RunApprove},
      {"undo", "Take back the latest approval", {}, {"amble undo"}, RunUndo},
      {"block",
       "Never show a site",
       {{"SITE", kRequired, "The site's name"}, {"--undo", kFlag, "Allow it again"}},
       {"amble block example.org", "amble block --undo example.org"},
       RunBlock},
      {"history",
       "List the pages shown and approved, newest first",
       {{"TEXT", kOptional, "Only those with this in their title or address"},
        {"--approved", kFlag, "Only the approved ones"},
        {"--limit", kOptional, "How many, up to 500 (default 30)"}},
       {"amble history --approved", "amble history volcano"},
       RunHistory},
      {"overview", "Show the strategy by category", {}, {"amble overview"}, RunOverview},
  };
}

}  // namespace amble
