#include "app/catalog/sources.h"

#include <fmt/core.h>

#include "app/addresses.h"
#include "catalog/offered_lists.h"
#include "catalog/reach.h"
#include "store/catalog/fetches.h"
#include "store/catalog/sources.h"

namespace amble {
namespace {

constexpr auto kSourceKindNames = NamesFor<SourceKind>("starter", "file", "bookmarks", "list");

Json SourceJson(const SourceSummary& summary) {
  const Source& source = summary.source;
  return {{"source", source.id},
          {"kind", kSourceKindNames[source.kind]},
          {"name", source.name},
          {"url", ParseUrl(source.key) ? Json(source.key) : Json()},
          {"at", source.at},
          {"sites", summary.sites},
          {"waiting", summary.waiting},
          {"error", OrNull(summary.error)}};
}

// Subscribing again makes the list due at once.
Json Subscribe(Database& db, const Source& list, const std::vector<std::string>& urls) {
  const SourceId id = EnsureSource(db, list).id;
  std::vector<Fetch> fetches = FetchesOf(db, FetchPurpose::kList, id);
  for (std::size_t i = fetches.size(); i < urls.size(); ++i) {
    fetches.push_back({.purpose = FetchPurpose::kList,
                       .owner = id,
                       .url = urls[i],
                       .stage = FetchStage::kUnread});
  }
  for (Fetch& fetch : fetches) {
    fetch.due_at = 0;
    SaveFetch(db, fetch);
  }
  return {{"source", id}};
}

}  // namespace

Json OnSources(Core& core, const Request& /*request*/) {
  const std::vector<SourceSummary> summaries = SummariseSources(core.db());
  Json sources = Json::array();
  for (const SourceSummary& summary : summaries) sources.push_back(SourceJson(summary));
  Json offered = Json::array();
  for (const OfferedList& list : OfferedLists()) {
    const auto is_it = [&](const SourceSummary& summary) { return summary.source.key == list.key; };
    offered.push_back({{"key", list.key},
                       {"name", list.name},
                       {"about", list.about},
                       {"subscribed", std::any_of(summaries.begin(), summaries.end(), is_it)}});
  }
  return {{"sources", std::move(sources)}, {"offered", std::move(offered)}};
}

Json OnSubscribe(Core& core, const Request& request) {
  Source source{.kind = SourceKind::kList, .is_public = true, .at = request.now()};
  if (!request.Has("key")) {
    const Url url = RequireAddress(request.Text("url"));
    source.key = url.ToString();
    source.name = HostSite(url) + url.path;
    // A query often holds the secret of a personal list.
    source.is_public = !IsPrivateAddress(url) && url.query.empty();
    return Subscribe(core.db(), source, {source.key});
  }
  for (const OfferedList& list : OfferedLists()) {
    if (list.key != request.Text("key")) continue;
    source.key = list.key;
    source.name = list.name;
    return Subscribe(core.db(), source, list.urls);
  }
  throw Error(ErrorCode::kNotFound,
              fmt::format("No list on offer is called \"{}\".", request.Text("key")));
}

Json OnRemoveSource(Core& core, const Request& request) {
  const SourceId id = request.Integer("source");
  if (!FindSource(core.db(), id)) {
    throw Error(ErrorCode::kNotFound, fmt::format("There is no import or subscription {}.", id));
  }
  const LargeCache cache(core.db());
  return {{"removed", RemoveSource(core.db(), id)}};
}

}  // namespace amble
