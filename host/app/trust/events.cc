#include "app/trust/events.h"

#include <set>

#include "app/addresses.h"
#include "base/bytes.h"
#include "store/trust/blackouts.h"
#include "store/trust/events.h"
#include "trust/score.h"

namespace amble {
namespace {

constexpr std::size_t kMostEvents = 1000;

// Nothing for an event that must not be kept. Refusing it would hold up the rest of its batch.
std::optional<PageEvent> ReadEvent(const Request& fields, const Settings& settings) {
  Event event{.kind = fields.Choice("kind", kEventKindNames), .at = fields.Time("at")};
  if (event.kind == EventKind::kRead) {
    event.ms = std::min(kDay, static_cast<Millis>(fields.Number("ms", 0, kEndOfTime)));
    event.depth = fields.Has("depth") ? fields.Number("depth", 0, 1) : 0;
  }
  // Later than its own message: the clock was set back while it waited.
  if (event.at > fields.now() + kDay) event.at = fields.now();
  const std::int64_t id = StableHash(fields.Text("id"));
  const auto url = ParseUrl(fields.Text("url"));
  if (!url || settings.SensesNothing() || IsExcluded(settings.excluded, *url)) return std::nullopt;
  KeptPage page = KeepPage(*url, KeptTitle(fields));
  return PageEvent{id, std::move(page.site), std::move(page.url), std::move(page.title), event};
}

// What the user did on a page of the search in progress tells the learner that it was no dislike.
void CreditViews(Database& db, const std::set<std::string>& sites, Millis now) {
  const auto search = SearchInProgress(db);
  if (!search) return;
  for (const StoredView& view : ViewsOf(db, search->id)) {
    if (!sites.contains(view.host)) continue;
    SetEngagement(db, view.id, Engagement(EvidenceBetween(db, view.host, view.at, now)));
  }
}

}  // namespace

Json OnEvents(Core& core, const Request& request) {
  Database& db = core.db();
  const Settings& settings = core.settings();
  std::set<std::string> sites;
  std::vector<PageEvent> events;
  for (const Json& fields : request.List("events", kMostEvents)) {
    auto event = ReadEvent(Request(fields, request.now()), settings);
    if (!event || IsBlackedOut(db, *event, request.now())) continue;
    sites.insert(event->site);
    events.push_back(std::move(*event));
  }
  const int recorded = RecordEvents(db, events, request.now());
  CreditViews(db, sites, request.now());
  return {{"recorded", recorded}};
}

}  // namespace amble
