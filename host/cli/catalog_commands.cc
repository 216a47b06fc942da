#include <fmt/core.h>

#include <iostream>

#include "app/catalog/sites.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

void RunSites(Shell& shell) {
  Json fields{{"query", shell.Text("TEXT")}, {"sort", shell.Text("--sort", "site")}};
  if (shell.Has("--category")) fields["category"] = shell.Text("--category");
  if (shell.Has("--only")) fields["only"] = shell.Text("--only");
  Json sites;
  shell.core().Perform(Access::kRead, shell.now(),
                       [&] { sites = AllSites(shell.core(), Request(fields, shell.now())); });
  shell.Print(sites, [&] {
    Table table({">Chance", "Health", "Site", "Category"});
    for (const Json& site : sites) {
      table.Add({Percent(site["probability"]), site["health"], site["site"], site["category"]});
    }
    table.Print("No sites to show. `amble starter` and `amble import` add some.");
  });
}

void RunCategories(Shell& shell) {
  const Json categories = shell.Ask("categories")["categories"];
  shell.Print(categories, [&] {
    Table table({">Sites", "Category"});
    for (const Json& category : categories)
      table.Add({ToText(category["sites"]), category["name"]});
    table.Print("No site has a category.");
  });
}

void RunAdd(Shell& shell) {
  const Json result =
      shell.Ask("add_site", {{"url", shell.Text("URL")}, {"category", shell.Text("CATEGORY")}});
  shell.Print(result, fmt::format("{} is {} in the catalog.", result["site"].get<std::string>(),
                                  result["added"] ? "now" : "already"));
}

void RunMove(Shell& shell) {
  const std::string site = shell.Text("SITE");
  const std::string category = shell.Text("CATEGORY");
  shell.Print(shell.Ask("move_site", {{"site", site}, {"category", category}}),
              site + (category.empty() ? " has no category now." : " is now in " + category + "."));
}

void RunSuggestions(Shell& shell) {
  const Json sites = shell.Ask("suggestions")["sites"];
  shell.Print(sites, [&] {
    Table table({">Estimate", "Address"});
    for (const Json& site : sites) {
      table.Add({fmt::format("{:.2f}", site["estimate"].get<double>()), site["url"]});
    }
    table.Print("No suggestions yet. They come from sites that you trust and that have a feed.");
  });
}

}  // namespace

Commands CatalogCommands() {
  using enum Parameter::Kind;
  return {
      {"sites",
       "List the catalog",
       {{"TEXT", kOptional, "Only those with this in their name or title"},
        {"--category", kOptional, "Only this category; '' for the sites without one"},
        {"--only", kOptional, "blocked or resting"},
        {"--sort", kOptional, "site (the default) or probability"}},
       {"amble sites --category Science", "amble sites --sort probability | head"},
       RunSites},
      {"categories", "List the catalog's categories", {}, {"amble categories"}, RunCategories},
      {"add",
       "Add one site",
       {{"URL", kRequired, "Its home page or its feed"},
        {"CATEGORY", kOptional, "A category, which is made if new"}},
       {"amble add example.org Science"},
       RunAdd},
      {"move",
       "File a site under a category",
       {{"SITE", kRequired, "The site's name"},
        {"CATEGORY", kRequired, "A category, which is made if new; '' for none"}},
       {"amble move example.org 'Art history'"},
       RunMove},
      {"suggestions",
       "List trusted sites with a feed that you could add",
       {},
       {"amble suggestions"},
       RunSuggestions},
  };
}

}  // namespace amble
