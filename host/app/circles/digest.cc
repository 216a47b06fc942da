#include "app/circles/digest.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/ambling/feedback.h"
#include "app/circles/session.h"
#include "base/bytes.h"
#include "learning/community.h"
#include "learning/friends.h"
#include "store/circles/friends.h"
#include "store/circles/link_values.h"
#include "store/circles/records.h"
#include "store/snapshots.h"

namespace amble {
namespace {

// Friends add sites from this many of their latest pages each, and this many in all.
constexpr std::size_t kPagesOfferedAFriend = 50;
constexpr std::size_t kMostFriendsSites = 2000;

// In a very large circle, fewer of each friend's searches are read.
constexpr std::size_t kMostSearchesDigested = 100'000;

// Equation 8 starts this long before a circle's latest day. That bounds the work of a replay, and
// what a member can gain by making up a long past.
constexpr Millis kCommonMemory = 365 * kDay;

// Records know sites by the hashes of their names. Those that the store lacks get spare ids.
class SiteNumbering {
 public:
  explicit SiteNumbering(Database& db) {
    ForEachSite(db, [&](const Site& site) { ids_[StableHash(site.name)] = last_known_ = site.id; });
    last_ = last_known_;
  }

  SiteId IdOf(const HeardView& view) {
    const auto [entry, is_new] = ids_.try_emplace(view.site);
    return is_new ? entry->second = ++last_ : entry->second;
  }

  bool IsSpare(SiteId id) const { return id > last_known_; }

 private:
  std::unordered_map<std::int64_t, SiteId> ids_;
  SiteId last_known_ = 0;
  SiteId last_ = 0;
};

std::vector<Site> SitesFromFriends(Database& db) {
  struct Offer {
    Site site;
    std::set<MemberId> friends;
  };
  std::map<std::string, Offer> offers;
  for (const MemberId member : HeardFriends(db)) {
    for (const std::string& address : PagesOnOtherSites(db, member, kPagesOfferedAFriend)) {
      Site site = NewSiteAt(RequireUrl(address));
      site.category = kListUnsorted;
      offers.try_emplace(site.name, Offer{site}).first->second.friends.insert(member);
    }
  }
  std::vector<Site> sites;
  sites.reserve(offers.size());
  for (const auto& [name, offer] : offers) sites.push_back(offer.site);
  std::ranges::stable_sort(sites, std::greater(),
                           [&](const Site& site) { return offers[site.name].friends.size(); });
  sites.resize(std::min(sites.size(), kMostFriendsSites));
  return sites;
}

Friend FriendOf(std::span<const HeardView> views, SiteNumbering& sites) {
  Friend other;
  Search search;
  for (const HeardView& view : views) {
    search.views.push_back({sites.IdOf(view), view.verdict, view.engagement});
    if (view.ends_search) other.searches.push_back(std::exchange(search, {}));
  }
  return other;
}

FriendsDigest DigestOf(Core& core, std::span<const MemberId> members) {
  if (members.empty()) return {};
  Database& db = core.db();
  SiteNumbering sites(db);
  const std::size_t each = std::min(kSearchesPerFriend, kMostSearchesDigested / members.size() + 1);
  std::vector<Friend> friends;
  for (const MemberId member : members) {
    friends.push_back(FriendOf(LatestViewsOf(db, member, each), sites));
  }
  std::vector<Search> own;
  ForEachLesson(db, 0, kSearchesPerFriend,
                [&](Lesson /*lesson*/, const Search& search) { own.push_back(search); });
  return DigestFriends(core.inputs().catalog(), own, friends);
}

// It depends on nothing but the records, so all members who hold the same ones agree. The mean of
// a day is over the members who have published a search by then.
Community CommunityOf(Database& db, CircleId circle, SiteNumbering& sites, Millis now) {
  Community community;
  std::unordered_map<MemberId, std::size_t> places;
  std::vector<MemberDay> approvals;
  std::vector<SiteId> newly_shown;
  std::unordered_set<SiteId> shown;
  const auto end_day = [&] {
    if (!newly_shown.empty()) community.Admit(std::exchange(newly_shown, {}));
    community.Step(approvals);
    for (MemberDay& day : approvals) day.clear();
  };
  Millis today = 0;
  const auto take_day = [&](Millis day, MemberId member, std::span<const HeardView> views) {
    if (std::exchange(today, day) != day) end_day();
    const std::size_t place = places.try_emplace(member, places.size()).first->second;
    approvals.resize(places.size());
    for (const HeardView& view : views) {
      const SiteId site = sites.IdOf(view);
      if (shown.insert(site).second) newly_shown.push_back(site);
      if (view.verdict == Verdict::kApproved) {
        approvals[place].push_back({site, view.clicks, view.chance});
      }
    }
  };
  ForEachHeardDay(db, circle, kCommonMemory, now, take_day);
  end_day();
  return community;
}

void WriteIfChanged(Database& db, LearnerKind learner, const Cells& cells) {
  if (cells != ReadCircleCells(db, kLearnerNames[learner])) {
    WriteCircleCells(db, kLearnerNames[learner], cells);
  }
}

}  // namespace

Cells CommonStrategies(Core& core, Millis now) {
  Cells cells;
  for (const Circle& circle : ListCircles(core.db())) {
    if (circle.kind != CircleKind::kFriends || core.settings().learner != LearnerKind::kPaper) {
      continue;
    }
    SiteNumbering sites(core.db());
    std::ranges::copy_if(CommunityOf(core.db(), circle.id, sites, now).Save(),
                         std::back_inserter(cells),
                         [&](const Cell& cell) { return !sites.IsSpare(cell.site); });
  }
  return cells;
}

void DigestCircles(Core& core, Millis now) {
  Database& db = core.db();
  if (IsDigested(db)) return;
  const bool is_linked = std::ranges::count(ListCircles(db), CircleKind::kComputers, &Circle::kind);
  std::vector<Site> offered;
  InReadTransaction(db, [&] { offered = SitesFromFriends(db); });
  InWriteTransaction(db, [&] {
    OfferFriendsSites(db, offered);
    if (is_linked) OrderLessonsByTime(db);
  });

  Revisions read_at;
  std::vector<MemberId> friends;
  FriendsDigest digest;
  Cells common;
  InReadTransaction(db, [&] {
    read_at = ReadRevisions(db);
    friends = HeardFriends(db);
    digest = DigestOf(core, friends);
    common = CommonStrategies(core, now);
  });
  InWriteTransaction(db, [&] {
    const Revisions revisions = ReadRevisions(db);
    WriteIfChanged(db, LearnerKind::kAmble, digest.cells);
    // Otherwise the user may just have changed learners.
    if (revisions.inputs == read_at.inputs) WriteIfChanged(db, LearnerKind::kPaper, common);
    for (std::size_t i = 0; i < friends.size(); ++i)
      SetLikeness(db, friends[i], digest.likeness[i]);
    if (revisions == read_at) NoteDigested(db);
  });

  if (!is_linked) return;
  // The other computers' searches are learned here, outside the write lock, so that Next need not.
  InReadTransaction(db, [&] { core.learner(); });
  InWriteTransaction(db, [&] { core.SaveLearning(); });
}

}  // namespace amble
