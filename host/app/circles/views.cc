#include "app/circles/views.h"

#include "app/addresses.h"
#include "app/circles/days.h"
#include "app/circles/membership.h"
#include "catalog/reach.h"
#include "store/circles/link_items.h"
#include "store/circles/records.h"
#include "store/circles/sharing.h"

namespace amble {
namespace {

constexpr std::size_t kMostListed = 200;

// Enough of a key to tell members apart.
std::string ShortKey(const Member& member) { return member.key.substr(0, 8); }

Json MemberJson(Database& db, const Circle& circle, const Member& member) {
  const bool is_link = circle.kind == CircleKind::kComputers;
  const MemberTotals totals = is_link ? LinkedTotalsOf(db, member.id) : TotalsOf(db, member.id);
  const std::string unnamed = (is_link ? "Computer " : "Member ") + ShortKey(member);
  return {{"member", member.key},
          {"name", member.name.empty() ? unnamed : member.name},
          {"is_self", member.is_self},
          {"muted", member.muted},
          {"likeness", totals.searches > 0 ? OrNull(member.likeness) : Json()},
          {"searches", totals.searches},
          {"last_day", OrNull(totals.last_day)}};
}

Json CircleJson(Database& db, const Circle& circle, std::size_t most_members) {
  std::map<MemberId, std::string> shelves;
  Json members = Json::array();
  std::size_t count = 0;
  for (const Member& member : ListMembers(db, circle.id)) {
    shelves[member.id] = ShortKey(member) + "…/";
    if (member.Belongs() && ++count <= most_members) {
      members.push_back(MemberJson(db, circle, member));
    }
  }
  Json set_aside = Json::array();
  for (const FileNote& note : SetAsideFiles(db, circle.id)) {
    if (set_aside.size() == kMostListed) break;
    set_aside.push_back({{"file", shelves[note.member] + note.name}, {"reason", *note.problem}});
  }
  return {{"circle", circle.id},
          {"name", circle.name},
          {"kind", kCircleKindNames[circle.kind]},
          {"folder", std::filesystem::path(circle.folder).parent_path().string()},
          {"invite", WriteInvite(circle.ToInvite())},
          {"share_events", circle.share_events},
          {"last_sync", OrNull(circle.last_sync)},
          {"error", OrNull(circle.error)},
          {"member_count", count},
          {"members", std::move(members)},
          {"set_aside", std::move(set_aside)}};
}

Json SharedDayJson(const Day& day) {
  std::map<std::string, std::pair<int, int>> counts;
  for (const SharedSearch& search : day.searches) {
    for (const SharedView& view : search) {
      auto& [shown, approved] = counts[view.site];
      ++shown;
      approved += view.verdict == Verdict::kApproved;
    }
  }
  Json sites = Json::array();
  for (const auto& [site, count] : counts) {
    sites.push_back({{"site", site},
                     {"shown", count.first},
                     {"approved", count.second},
                     {"score", day.scores.contains(site) ? Json(day.scores.at(site)) : Json()}});
  }
  Json pages = Json::array();
  for (const SharedPage& page : day.pages)
    pages.push_back({{"url", page.url}, {"title", page.title}});
  return {{"day", day.day},
          {"searches", day.searches.size()},
          {"sites", std::move(sites)},
          {"pages", std::move(pages)},
          {"record", WriteRecord({.body = day})}};
}

}  // namespace

Json OnCircles(Core& core, const Request& request) {
  const std::size_t most_members =
      request.FlagOr("all_members", false) ? kMostMembers : kMostListed;
  Json circles = Json::array();
  for (const Circle& circle : ListCircles(core.db())) {
    circles.push_back(CircleJson(core.db(), circle, most_members));
  }
  return {{"circles", std::move(circles)}};
}

Json OnCircleShared(Core& core, const Request& request) {
  Database& db = core.db();
  Circle circle{.since = StartOfUtcDay(request.now()) - kSharedOnJoining};
  if (request.Has("circle")) {
    circle = RequireCircle(db, request);
  } else if (request.Has("invite")) {
    const Invite invite = ReadInvite(request.Text("invite"));
    circle.kind = invite.kind;
    circle.name = invite.name;
    circle = FindCircle(db, invite).value_or(circle);
  }
  Json days = Json::array();
  if (circle.kind == CircleKind::kFriends) {
    for (const auto& [start, day] : DaysToShare(db, circle.since))
      days.push_back(SharedDayJson(day));
  }
  return {{"name", circle.name.empty() ? Json() : Json(circle.name)},
          {"kind", kCircleKindNames[circle.kind]},
          {"days", std::move(days)}};
}

Json OnSharePage(Core& core, const Request& request) {
  Database& db = core.db();
  const Url url = RequireAddress(request.Text("url"));
  // The rest of a query may be a session's token, which friends must not get.
  const KeptPage page = KeepPage(url, KeptTitle(request));
  if (!request.Flag("on")) {
    UnsharePage(db, page.url, url.ToString());
  } else if (IsPrivateAddress(url)) {
    throw Error(ErrorCode::kBadUrl, "That page is on your own network, so it cannot be shared.");
  } else if (std::ranges::count(ListCircles(db), CircleKind::kFriends, &Circle::kind) == 0) {
    throw Error(ErrorCode::kNotFound, "You are in no circle of friends. Create or join one first.");
  } else {
    SharePage(db, {CatalogSite(url), page.url, page.title}, page.site, request.now());
  }
  return Done();
}

}  // namespace amble
