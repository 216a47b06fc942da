#include "app/catalog/fetched.h"

#include "app/catalog/arrival.h"
#include "app/catalog/importer.h"
#include "app/catalog/site_feed.h"
#include "catalog/fetch_timing.h"

namespace amble {
namespace {

constexpr Millis kFeedRefresh = 6 * kHour;
constexpr Millis kListRefresh = 7 * kDay;
constexpr Millis kLookAgainForFeed = 14 * kDay;
// After this many failures a bookmarked or trusted site is taken to have no public feed.
constexpr int kTriesToFindFeed = 3;

// Moves one fetch on by what it brought. Each step saves the fetch before anything else, since
// what follows may remove its owner, and the fetch with it.
class FetchOutcome {
 public:
  FetchOutcome(Core& core, Fetch fetch, Arrival arrival, Millis now)
      : core_(core),
        db_(core.db()),
        fetch_(std::move(fetch)),
        arrival_(std::move(arrival)),
        now_(now) {}

  void Apply() {
    if (arrival_.error) return TakeFailure();
    if (arrival_.IsUnchanged()) return NoteRead();
    if (arrival_.list) return TakeList(*arrival_.list);
    if (!arrival_.feed) return TakePage();
    if (fetch_.purpose == FetchPurpose::kSite) {
      NoteRead();
      return TakeFeed(core_, OwningSite(), fetch_.url, *arrival_.feed, now_);
    }
    if (arrival_.feed->posts.empty()) return Schedule(std::nullopt);
    NoteRead();
    if (fetch_.purpose == FetchPurpose::kBookmark) AdmitBookmark(*arrival_.feed);
  }

 private:
  Site OwningSite() const { return FindSite(db_, static_cast<SiteId>(fetch_.owner)).value(); }

  void Schedule(std::optional<Millis> wait) {
    fetch_.due_at = wait ? std::optional(now_ + *wait) : std::nullopt;
    SaveFetch(db_, fetch_);
  }

  void TurnTo(std::string url, FetchStage stage) {
    fetch_.url = std::move(url);
    fetch_.stage = stage;
    fetch_.etag = fetch_.modified = "";
  }

  void NoteRead() {
    if (!arrival_.IsUnchanged()) {
      fetch_.etag = arrival_.etag;
      fetch_.modified = arrival_.modified;
    }
    fetch_.stage = FetchStage::kRead;
    fetch_.failures = 0;
    fetch_.error.reset();
    if (fetch_.purpose == FetchPurpose::kSuggestion) return Schedule(std::nullopt);
    Schedule(fetch_.purpose == FetchPurpose::kList ? kListRefresh : kFeedRefresh);
  }

  void TakeFailure(bool feed_has_moved = false) {
    ++fetch_.failures;
    fetch_.error = arrival_.error;
    if (fetch_.purpose == FetchPurpose::kSite) {
      if (feed_has_moved || arrival_.IsGone()) TurnTo(OwningSite().url, FetchStage::kHomePage);
    } else if (fetch_.purpose != FetchPurpose::kList) {
      const bool is_refused = arrival_.status / 100 == 4 && arrival_.status != 429;
      if (is_refused || fetch_.failures >= kTriesToFindFeed) return Schedule(std::nullopt);
    }
    Schedule(WaitAfterFailure(fetch_.failures, arrival_.retry_after, now_));
  }

  // Bookmarks stay private, even when they come from an address that anyone can fetch.
  Source SourceOf(SourceId id, bool holds_bookmarks) const {
    Source source = FindSource(db_, id).value();
    if (holds_bookmarks) {
      source.kind = SourceKind::kBookmarks;
      source.is_public = false;
    }
    return source;
  }

  void TakeList(Candidates& candidates) {
    NoteRead();
    const LargeCache cache(db_);
    Importer importer(db_, SourceOf(fetch_.owner, candidates.bookmarks), fetch_.id);
    importer.AddAll(candidates, {});
    ReleaseSites(db_, {fetch_.owner, fetch_.id}, importer.SortedSites());
  }

  void TakePage() {
    // Only a home page is followed, so that pages which announce each other cannot make a loop.
    const bool is_home = fetch_.stage == FetchStage::kHomePage;
    if (is_home && arrival_.announced_feed) {
      TurnTo(arrival_.announced_feed->ToString(), FetchStage::kUnread);
      return Schedule(0);
    }
    if (fetch_.purpose != FetchPurpose::kSite) return Schedule(std::nullopt);
    Site site = OwningSite();
    if (site.url == site.feed) {
      // Its address only looked like a feed's.
      site.feed.clear();
      UpdateSite(db_, site);
      NoteInputsChanged(db_);
    }
    if (!is_home) return TakeFailure(/*feed_has_moved=*/true);
    // With no other to be found, the feed that was gone gets another try.
    if (!site.feed.empty()) TurnTo(site.feed, FetchStage::kUnread);
    Schedule(kLookAgainForFeed);
  }

  void AdmitBookmark(const Feed& feed) {
    const WaitingSite waiting = ReadWaitingSite(db_, fetch_.owner);
    RemoveWaitingSite(db_, waiting.source, waiting.name);
    Importer(db_, SourceOf(waiting.source, /*holds_bookmarks=*/true))
        .Add({.site = waiting.name,
              .url = waiting.url,
              .title = waiting.title,
              .category = waiting.category});
    TakeFeed(core_, FindSite(db_, waiting.name).value(), fetch_.url, feed, now_);
  }

  Core& core_;
  Database& db_;
  Fetch fetch_;
  Arrival arrival_;
  Millis now_;
};

// Nothing if its owner has gone meanwhile, or another browser has moved it on.
std::optional<Fetch> LeasedFetch(Database& db, const Request& request) {
  const Json fields = ParseJson(request.Text("fetch"), ErrorCode::kBadValue);
  const Request lease(fields, request.now());
  const std::optional<Fetch> fetch = FindFetch(db, lease.Integer("id"));
  return fetch && fetch->url == lease.Text("url") ? fetch : std::nullopt;
}

}  // namespace

Json OnFetched(Core& core, const Request& request) {
  std::optional<Fetch> fetch = LeasedFetch(core.db(), request);
  if (!fetch) return Done();
  // The fault may be the network's, so no site is blamed; but a user waits to hear of a list.
  if (request.TextOr("failure", "") == "offline" && fetch->purpose != FetchPurpose::kList) {
    return Done();
  }
  Arrival arrival = ReadArrival(*fetch, request);

  Transaction transaction(core.db(), Transaction::Mode::kWrite);
  fetch = LeasedFetch(core.db(), request);
  if (fetch) FetchOutcome(core, *fetch, std::move(arrival), request.now()).Apply();
  transaction.Commit();
  return Done();
}

}  // namespace amble
