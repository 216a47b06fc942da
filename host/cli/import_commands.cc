#include <fmt/format.h>

#include <iostream>

#include "app/addresses.h"
#include "app/catalog/imports.h"
#include "app/exports/exports.h"
#include "base/bytes.h"
#include "catalog/limits.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

void DescribeSkipped(const Json& groups) {
  for (const Json& group : groups) {
    const auto examples = group["examples"].get<std::vector<std::string>>();
    std::cout << Printable(fmt::format("  Skipped {} ({}): {}{}", ToText(group["count"]),
                                       group["reason"].get<std::string>(),
                                       fmt::join(examples, ", "),
                                       group["count"] > examples.size() ? ", ..." : ""))
              << '\n';
  }
}

void DescribeReport(const std::string& name, const Json& report) {
  std::cout << fmt::format("{}: {} added, {} already known.\n", Printable(name),
                           Counted(report["added"], "site"), ToText(report["known"]));
  if (report["waiting"] > 0) {
    std::cout << fmt::format(
        "  {} will join if the browser finds a public feed. --preview lists them, and --tick adds "
        "one now.\n",
        Counted(report["waiting"], "bookmarked site"));
  }
  DescribeSkipped(report["skipped"]);
  if (!report["source"].is_null()) {
    std::cout << fmt::format("  To undo this: amble sources remove {}\n", ToText(report["source"]));
  }
}

void DescribePreview(const std::string& name, const Json& preview) {
  std::cout << fmt::format("{}: {} with {}, {} already known.\n", Printable(name),
                           preview["format"].get<std::string>(), Counted(preview["total"], "site"),
                           ToText(preview["known"]));
  DescribeSkipped(preview["skipped"]);
  Table table({"Known", "Site", "Category"});
  for (const Json& site : preview["sites"]) {
    table.Add({site["known"] ? "yes" : "no", site["site"], site["category"]});
  }
  table.Print();
}

std::set<std::string> TickedSites(const Shell& shell, const std::vector<ImportFile>& files) {
  std::set<std::string> present;
  for (const ImportFile& file : files) {
    if (!file.candidates.bookmarks) continue;
    for (const Candidate& candidate : file.candidates.sites) present.insert(candidate.site);
  }
  if (shell.Has("--tick-all")) return present;
  std::set<std::string> ticked;
  for (const std::string& name : shell.Values("--tick")) {
    if (!present.contains(*ticked.insert(CatalogSite(RequireAddress(name))).first)) {
      throw Error(ErrorCode::kNotFound, name + " is not among the bookmarks. See --preview.");
    }
  }
  return ticked;
}

void ImportOwnExport(Shell& shell, std::string_view text) {
  if (shell.Values("FILE").size() > 1 || shell.Has("--preview")) {
    throw Error(ErrorCode::kBadValue,
                "Import Amble's own exports one at a time, without --preview.");
  }
  Json count;
  shell.core().Perform(Access::kWrite, shell.now(),
                       [&] { count = ImportExport(shell.core(), text, shell.now()); });
  shell.Print({{"count", count}}, fmt::format("Imported an export with {}.",
                                              Counted(static_cast<std::int64_t>(count), "row")));
}

void RunImport(Shell& shell) {
  std::vector<ImportFile> files;
  for (const std::filesystem::path path : shell.Values("FILE")) {
    const std::string bytes = ReadFile(path, kMaxFileBytes);
    if (IsAmbleExport(bytes)) return ImportOwnExport(shell, bytes);
    files.push_back(
        ReadImportFile(path.filename().string(), bytes, shell.Has("--public"), shell.now()));
  }
  const std::set<std::string> ticked = TickedSites(shell, files);
  const bool previews = shell.Has("--preview");
  Core& core = shell.core();
  Json results;
  core.Perform(Access::kOwn, shell.now(), [&] {
    results = previews ? Json::array() : ImportFiles(core.db(), files, ticked);
    for (std::size_t i = results.size(); i < files.size(); ++i) {
      results.push_back(PreviewImport(core.db(), files[i], kMaxEntries));
    }
  });
  shell.Print(results, [&] {
    for (std::size_t i = 0; i < files.size(); ++i) {
      (previews ? DescribePreview : DescribeReport)(files[i].source.name, results[i]);
    }
  });
}

Json EntriesOf(const List& list) {
  Json entries = Json::array();
  const auto add = [&](const Url& url, const std::string& title) {
    entries.push_back({{"url", url.ToString()}, {"title", title}});
  };
  if (list.feed) {
    for (const FeedPost& post : list.feed->posts) add(post.url, post.title);
    return entries;
  }
  for (const ListEntry& entry : list.entries) {
    if (const auto url = ParseUrl(entry.url)) add(*url, entry.title);
  }
  return entries;
}

void RunInspect(Shell& shell) {
  std::optional<Url> base;
  if (shell.Has("--base")) base = RequireUrl(shell.Text("--base"));
  const List list = ReadList(ReadFile(shell.Text("FILE"), kMaxFileBytes), base ? &*base : nullptr);
  const Json result{{"format", list.format}, {"entries", EntriesOf(list)}};
  shell.Print(result, [&] {
    Table table({"Address", "Title"});
    for (const Json& entry : result["entries"]) table.Add({entry["url"], entry["title"]});
    table.Print("The file, read as " + list.format + ", has no http or https address.");
  });
}

void RunStarter(Shell& shell) {
  const Json report = shell.Ask("add_starter");
  shell.Print(report, [&] { DescribeReport("Starter sites", report); });
}

void RunSources(Shell& shell) {
  const Json sources = shell.Ask("sources")["sources"];
  shell.Print(sources, [&] {
    Table table({">Source", "Kind", "Added", ">Sites", ">Waiting", "Name"});
    for (const Json& source : sources) {
      std::string name = source["name"];
      if (!source["error"].is_null()) name += ": " + source["error"].get<std::string>();
      table.Add({ToText(source["source"]), source["kind"], LocalTime(source["at"]),
                 ToText(source["sites"]), ToText(source["waiting"]), name});
    }
    table.Print("Nothing has been imported yet.");
  });
}

void RunRemoveSource(Shell& shell) {
  const Json result = shell.Ask("remove_source", {{"source", shell.Integer("SOURCE", 0)}});
  shell.Print(result,
              fmt::format("Removed it, and {} with it.", Counted(result["removed"], "site")));
}

void RunSubscribe(Shell& shell) {
  if (shell.Has("LIST")) {
    const std::string list = shell.Text("LIST");
    const char* field = list.find_first_of("./") == std::string::npos ? "key" : "url";
    return shell.Print(shell.Ask("subscribe", {{field, list}}),
                       "Subscribed. The sites come once the browser has fetched the list.");
  }
  const Json offered = shell.Ask("sources")["offered"];
  shell.Print(offered, [&] {
    Table table({"List", "Subscribed", "About"});
    for (const Json& list : offered) {
      table.Add({list["key"], list["subscribed"] ? "yes" : "no", list["about"]});
    }
    table.Print();
  });
}

}  // namespace

Commands ImportCommands() {
  using enum Parameter::Kind;
  return {
      {"starter", "Add the starter sites", {}, {"amble starter"}, RunStarter},
      {"import",
       "Add the sites of bookmarks, OPML, CSV or a list of addresses, or take in an export",
       {{"FILE", kOneOrMore, "Its format is recognised by its content"},
        {"--public", kFlag, "It is a public list, so feedback on its sites may reach a circle"},
        {"--preview", kFlag, "Show its sites and change nothing"},
        {"--tick", kAnyNumber, "A bookmarked site that joins even without a public feed"},
        {"--tick-all", kFlag, "Tick every bookmarked site"}},
       {"amble import subscriptions.opml", "amble import --preview bookmarks.html",
        "amble import --tick example.org bookmarks.html"},
       RunImport},
      {"inspect",
       "List the addresses in a file or feed, and store nothing",
       {{"FILE", kRequired, "Anything that import reads"},
        {"--base", kOptional, "The address that a feed came from, for its relative links"}},
       {"amble inspect feed.xml --base https://example.org/feed.xml"},
       RunInspect},
      {"subscribe",
       "Follow a list of sites on the web, or show the lists on offer",
       {{"LIST", kOptional, "A list on offer, or any list's address"}},
       {"amble subscribe", "amble subscribe smallweb", "amble subscribe example.org/blogroll.opml"},
       RunSubscribe},
      {"sources", "List the imports and subscriptions", {}, {"amble sources"}, RunSources},
      {"sources remove",
       "Undo an import or unsubscribe",
       {{"SOURCE", kRequired, "Its number in `amble sources`"}},
       {"amble sources remove 3"},
       RunRemoveSource},
  };
}

}  // namespace amble
