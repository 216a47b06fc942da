#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "learning/types.h"
#include "store/database.h"

namespace amble {

using SourceId = std::int64_t;

enum class SourceKind { kStarter, kFile, kBookmarks, kList };

// Where sites came from: an import or a subscription.
struct Source {
  SourceId id = 0;
  SourceKind kind = SourceKind::kFile;
  std::string key;
  std::string name;
  bool is_public = false;
  Millis at = 0;
};

// Finds the source with this key, or else adds it. Once public, it stays so.
Source EnsureSource(Database& db, Source source);
std::optional<Source> FindSource(Database& db, SourceId id);

// Removes it, and returns how many sites left the catalog with it.
int RemoveSource(Database& db, SourceId id);

struct SourceSummary {
  Source source;
  std::int64_t sites = 0;
  std::int64_t waiting = 0;
  std::optional<std::string> error;  // Why the last fetch failed.
};

// Newest first.
std::vector<SourceSummary> SummariseSources(Database& db);

// One of a source's files. Only a list has more than the one, number 0.
struct SourcePart {
  SourceId source = 0;
  std::int64_t number = 0;
};

// Notes that the part names the site. False if that was known.
bool LinkSite(Database& db, SourcePart part, SiteId site,
              std::optional<CategoryId> former_category);

// Lets go of the part's sites other than `kept`, which is sorted. Those that no other source names
// and that the user has neither approved nor filed leave the catalog. Returns how many did.
int ReleaseSites(Database& db, SourcePart part, const std::vector<SiteId>& kept);

// The sources that name `from` now name `to`.
void MoveLinks(Database& db, SiteId from, SiteId to);

struct WaitingSite {
  std::int64_t id = 0;
  SourceId source = 0;
  std::string name;
  std::string url;
  std::string title;
  std::string category;
};

// Gives nothing if the source has had this site waiting before.
std::optional<std::int64_t> InsertWaitingSite(Database& db, const WaitingSite& site);
WaitingSite ReadWaitingSite(Database& db, std::int64_t id);

// Whether the site's feed is still being looked for.
bool IsWaiting(Database& db, SourceId source, std::string_view name);
void RemoveWaitingSite(Database& db, SourceId source, std::string_view name);

}  // namespace amble
