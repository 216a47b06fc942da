#include <fmt/format.h>

#include <iostream>

#include "app/trust/scores.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

std::string TwoDigits(const Json& number) {
  return number.is_null() ? "-" : fmt::format("{:.2f}", number.get<double>());
}

std::string EventsText(const Json& row) {
  std::vector<std::string> parts;
  for (const std::string_view kind : kEventKindNames.all) {
    if (row["events"].contains(kind)) {
      parts.push_back(fmt::format("{} {}", kind, row["events"][kind].get<std::int64_t>()));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void PrintTrustTable(const Json& sites) {
  Table table({"Site", ">Score", ">Estimate", ">Rating", "Events"});
  for (const Json& site : sites) {
    table.Add({site["site"], TwoDigits(site["score"]), TwoDigits(site["estimate"]),
               site["rating"].is_null() ? "-" : ToText(site["rating"]), EventsText(site)});
  }
  table.Print("No events yet. They come from the extension as you browse.");
}

void PrintSiteTrust(Shell& shell) {
  const Json site = shell.Ask("site_trust", {{"site", shell.Text("SITE")}});
  shell.Print(site, [&] {
    PrintTrustTable(Json::array({site["trust"]}));
    std::cout << '\n';
    Table table({">Score", "Page", "Events"});
    for (const Json& page : site["pages"]) {
      table.Add({TwoDigits(page["score"]), page["url"], EventsText(page)});
    }
    table.Print();
  });
}

void RunTrust(Shell& shell) {
  if (shell.Has("SITE")) return PrintSiteTrust(shell);
  if (shell.Has("--csv")) {
    std::cout
        << shell.Ask("export", {{"what", "trust"}, {"format", "csv"}})["text"].get<std::string>();
    return;
  }
  Json sites;
  Core& core = shell.core();
  core.Perform(Access::kRead, shell.now(), [&] { sites = AllTrust(core, shell.now()); });
  shell.Print(sites, [&] { PrintTrustTable(sites); });
}

void RunRate(Shell& shell) {
  const std::string site = shell.Text("SITE");
  const bool clears = shell.Text("RATING") == "none";
  const Json rating = clears ? Json() : Json(shell.Integer("RATING", 0));
  shell.Print(
      shell.Ask("rate", {{"site", site}, {"rating", rating}}),
      clears ? site + " has no rating now." : fmt::format("Rated {} {}.", site, ToText(rating)));
}

void RunCorrelation(Shell& shell) {
  const Json found = shell.Ask("correlation");
  shell.Print(found,
              found["score_r"].is_null() && found["estimate_r"].is_null()
                  ? "Rate at least three sites that you have used, not all alike, to see r."
                  : fmt::format("Over {}, r is {} for the score and {} for the estimate.",
                                Counted(found["sites"], "rated site"), TwoDigits(found["score_r"]),
                                TwoDigits(found["estimate_r"])));
}

void RunSearch(Shell& shell) {
  const Json pages =
      shell.Ask("search", {{"query", fmt::format("{}", fmt::join(shell.Values("WORDS"), " "))},
                           {"limit", shell.Integer("--limit", 20)}})["pages"];
  shell.Print(pages, [&] {
    Table table({">Estimate", ">Friends", "Address", "Title"});
    for (const Json& page : pages) {
      table.Add({TwoDigits(page["estimate"]), page["friends"] == 0 ? "-" : ToText(page["friends"]),
                 page["url"], page["title"]});
    }
    table.Print("No page matches.");
  });
}

}  // namespace

Commands TrustCommands() {
  using enum Parameter::Kind;
  return {
      {"trust",
       "Show each site's score and estimate, and the events behind them",
       {{"SITE", kOptional, "Only this site, with its latest pages"},
        {"--csv", kFlag, "Print every site as CSV"}},
       {"amble trust", "amble trust example.org", "amble trust --csv > trust.csv"},
       RunTrust},
      {"rate",
       "Say how much you value a site; the estimate adapts to your ratings",
       {{"SITE", kRequired, "The site's name"}, {"RATING", kRequired, "1 to 10, or none"}},
       {"amble rate example.org 8"},
       RunRate},
      {"correlation",
       "Show how well the score and the estimate follow your ratings",
       {},
       {"amble correlation"},
       RunCorrelation},
      {"search",
       "Find visited pages by their titles and addresses, trusted ones first",
       {{"WORDS", kOneOrMore, "Words that must all appear"},
        {"--limit", kOptional, "How many, up to 500 (default 20)"}},
       {"amble search sourdough starter"},
       RunSearch},
  };
}

}  // namespace amble
