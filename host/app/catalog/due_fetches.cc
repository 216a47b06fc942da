#include "app/catalog/due_fetches.h"

#include "app/ambling/drawing.h"
#include "app/catalog/suggestions.h"
#include "catalog/limits.h"
#include "store/catalog/fetches.h"

namespace amble {
namespace {

constexpr std::int64_t kMostLeases = 16;
// A fetch that is never reported comes due again after this.
constexpr Millis kLeaseLength = 5 * kMinute;

// Far enough ahead that a feed is found and read before a quick skipper reaches its site.
constexpr std::size_t kUpcomingSites = 6;
constexpr std::size_t kRecentSitesKeptFresh = 100;
constexpr std::size_t kLikelySitesKeptFresh = 50;
constexpr double kLeastLikelyChance = 1.0 / 500;

std::vector<SiteId> RecentSites(Database& db, Millis now) {
  std::vector<SiteId> sites = SitesByLastShown(db, now - 2 * kDay);
  std::ranges::reverse(sites);
  sites.resize(std::min(sites.size(), kRecentSitesKeptFresh));
  return sites;
}

std::vector<SiteId> LikelySites(Core& core, Millis now) {
  const std::vector<double> chances = FirstPageChances(core, core.learner(), now);
  std::vector<SiteId> sites;
  for (SiteId site = 0; site < chances.size(); ++site) {
    if (chances[site] >= kLeastLikelyChance) sites.push_back(site);
  }
  std::ranges::stable_sort(sites, std::greater(), [&](SiteId site) { return chances[site]; });
  sites.resize(std::min(sites.size(), kLikelySitesKeptFresh));
  return sites;
}

// Gathers what is due, most pressing first, and looks no further once it has enough.
class DueFetches {
 public:
  DueFetches(Core& core, std::size_t limit, Millis now) : core_(core), limit_(limit), now_(now) {}

  std::vector<Fetch> Gather(bool ambling) && {
    Database& db = core_.db();
    if (ambling) OfferSites(UpcomingSites(core_, kUpcomingSites, now_));
    if (ambling) OfferSites(RecentSites(db, now_));
    if (ambling && !IsFull()) OfferSites(LikelySites(core_, now_));
    OfferAll(DueImportFetches(db, now_, kMostLeases));
    OfferSites(SitesWithoutPage(db));
    if (!ambling && !IsFull()) OfferAll(SuggestionFetches(core_, now_));
    return std::move(due_);
  }

 private:
  bool IsFull() const { return due_.size() >= limit_; }

  void Offer(const Fetch& fetch) {
    const auto is_same = [&](const Fetch& other) { return other.url == fetch.url; };
    if (!IsFull() && fetch.IsDue(now_) && std::none_of(due_.begin(), due_.end(), is_same)) {
      due_.push_back(fetch);
    }
  }

  void OfferAll(const std::vector<Fetch>& fetches) {
    for (const Fetch& fetch : fetches) Offer(fetch);
  }

  void OfferSites(const std::vector<SiteId>& ids) {
    for (const SiteId id : ids) {
      if (IsFull()) return;
      const Site site = FindSite(core_.db(), id).value();
      if (!site.InCatalog()) continue;
      Offer(FindOrMakeFetch(
          core_.db(), {.purpose = FetchPurpose::kSite,
                       .owner = id,
                       .url = site.feed.empty() ? site.url : site.feed,
                       .stage = site.feed.empty() ? FetchStage::kHomePage : FetchStage::kUnread}));
    }
  }

  Core& core_;
  std::size_t limit_;
  Millis now_;
  std::vector<Fetch> due_;
};

Json OrderJson(FetchId id, const Fetch& fetch) {
  Json headers = Json::object();
  if (!fetch.etag.empty()) headers["If-None-Match"] = fetch.etag;
  if (!fetch.modified.empty()) headers["If-Modified-Since"] = fetch.modified;
  const bool is_list = fetch.purpose == FetchPurpose::kList;
  return {{"fetch", ToText({{"id", id}, {"url", fetch.url}})},
          {"url", fetch.url},
          {"headers", std::move(headers)},
          {"max_bytes", is_list ? kMaxFetchedListBytes : kMaxFetchedFeedBytes},
          {"timeout_ms", is_list ? 2 * kMinute : 20 * kSecond}};
}

}  // namespace

Json OnDueFetches(Core& core, const Request& request) {
  const auto limit = std::min(request.Integer("limit"), kMostLeases);
  const bool ambling = request.Flag("ambling");
  Database& db = core.db();
  const auto gather = [&] { return DueFetches(core, limit, request.now()).Gather(ambling); };
  Json orders = Json::array();
  // Most calls find nothing, and must not keep Next from the write lock while they look.
  if (const Transaction look(db, Transaction::Mode::kRead); gather().empty()) {
    return {{"fetches", orders}};
  }
  Transaction transaction(db, Transaction::Mode::kWrite);
  for (Fetch& fetch : gather()) {
    fetch.due_at = request.now() + kLeaseLength;
    orders.push_back(OrderJson(SaveFetch(db, fetch), fetch));
  }
  transaction.Commit();
  return {{"fetches", std::move(orders)}};
}

}  // namespace amble
