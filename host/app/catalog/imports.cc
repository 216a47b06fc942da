#include "app/catalog/imports.h"

#include <map>

#include "app/catalog/importer.h"
#include "base/bytes.h"
#include "catalog/categories.h"
#include "catalog/offered_lists.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

constexpr std::size_t kSitesPreviewed = 200;

Json SkippedJson(const Candidates& candidates) {
  Json groups = Json::array();
  for (const SkippedEntries& group : candidates.skipped) {
    groups.push_back(
        {{"reason", group.reason}, {"count", group.count}, {"examples", group.examples}});
  }
  return groups;
}

ImportFile FileOfRequest(const Request& request) {
  return ReadImportFile(request.Text("name"), FromBase64(request.Text("data")),
                        request.FlagOr("public", false), request.now());
}

}  // namespace

ImportFile ReadImportFile(const std::string& name, std::string_view bytes, bool is_public,
                          Millis now) {
  try {
    const List list = ReadList(bytes);
    if (list.bookmarks && is_public) {
      throw Error(ErrorCode::kBadValue, "These are bookmarks, which cannot be marked as public.");
    }
    return {{.kind = list.bookmarks ? SourceKind::kBookmarks : SourceKind::kFile,
             .key = std::to_string(StableHash(bytes)),
             .name = CleanText(name),
             .is_public = is_public,
             .at = now},
            list.format,
            CandidatesOf(list)};
  } catch (const Error& error) {
    throw Error(error.code(), CleanText(name) + ": " + error.what());
  }
}

Json PreviewImport(Database& db, const ImportFile& file, std::size_t most_sites) {
  const Transaction transaction(db, Transaction::Mode::kRead);
  const Candidates& candidates = file.candidates;
  Json sites = Json::array();
  std::size_t known_sites = 0;
  for (const Candidate& candidate : candidates.sites) {
    const Site site = SiteOfCandidate(db, candidate);
    const bool known = site.listed || site.blocked;
    known_sites += known;
    // Bookmarks are all listed, for ticking.
    if (sites.size() >= most_sites && !candidates.bookmarks) continue;
    sites.push_back({{"site", site.name},
                     {"url", candidate.url},
                     {"title", candidate.title},
                     {"category", CategoryName(candidate.category)},
                     {"known", known}});
  }
  return {{"format", file.format},
          {"bookmarks", candidates.bookmarks},
          {"total", candidates.sites.size()},
          {"known", known_sites},
          {"sites", std::move(sites)},
          {"skipped", SkippedJson(candidates)}};
}

Json ImportFiles(Database& db, std::span<ImportFile> files, const std::set<std::string>& ticked) {
  const LargeCache cache(db);
  Transaction transaction(db, Transaction::Mode::kWrite);
  Json reports = Json::array();
  bool any_change = false;
  for (ImportFile& file : files) {
    const Source source = EnsureSource(db, file.source);
    const ImportCounts counts = Importer(db, source).AddAll(file.candidates, ticked);
    any_change |= counts.changed;
    reports.push_back({{"source", counts.changed ? Json(source.id) : Json()},
                       {"added", counts.added},
                       {"known", counts.known},
                       {"waiting", counts.waiting},
                       {"skipped", SkippedJson(file.candidates)}});
  }
  if (any_change) transaction.Commit();
  return reports;
}

Json OnStarter(Core& /*core*/, const Request& /*request*/) {
  std::map<std::string, int> sizes;
  for (const ListEntry& entry : StarterList().entries) ++sizes[entry.category];
  Json categories = Json::array();
  for (const auto& [name, sites] : sizes) categories.push_back({{"name", name}, {"sites", sites}});
  return {{"categories", std::move(categories)}};
}

Json OnAddStarter(Core& core, const Request& request) {
  ImportFile file{.source = {.kind = SourceKind::kStarter,
                             .key = "starter",
                             .name = "Starter sites",
                             .is_public = true,
                             .at = request.now()},
                  .candidates = CandidatesOf(StarterList())};
  return ImportFiles(core.db(), {&file, 1}, {})[0];
}

Json OnPreviewImport(Core& core, const Request& request) {
  return PreviewImport(core.db(), FileOfRequest(request), kSitesPreviewed);
}

Json OnImport(Core& core, const Request& request) {
  std::vector<std::string> ticked;
  if (request.Has("ticked")) ticked = request.Texts("ticked", kMaxEntries);
  ImportFile file = FileOfRequest(request);
  return ImportFiles(core.db(), {&file, 1}, {ticked.begin(), ticked.end()})[0];
}

}  // namespace amble
