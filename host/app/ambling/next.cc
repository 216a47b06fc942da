#include "app/ambling/next.h"

#include "app/addresses.h"
#include "app/ambling/drawing.h"

namespace amble {
namespace {

constexpr auto kReasonNames =
    NamesFor<Reason>("chance", "strategy", "interest", "liked_site", "liked_category", "friends",
                     "new_site", "change_of_topic");

// Ends a search that the user has walked away from.
std::optional<StoredSearch> SearchToContinue(Core& core, Millis now) {
  const auto search = SearchInProgress(core.db());
  if (!search || !HasLapsed(*search, now)) return search;
  core.EndSearch(search->id);
  return std::nullopt;
}

Json PageJson(Core& core, const Draw& draw) {
  return {{"url", draw.page.url},
          {"site", draw.site.name},
          {"title", draw.page.title},
          {"category", core.inputs().CategoryName(draw.site.category)},
          {"reason", draw.reason ? kReasonNames[*draw.reason] : "repeat"}};
}

Json CountAsShown(Core& core, const std::optional<StoredSearch>& search, const Draw& draw,
                  Millis now) {
  Database& db = core.db();
  const SearchId id =
      search ? search->id : InsertSearch(db, {.last_at = now, .seed = core.rng()()});
  StoredView view{.search = id,
                  .site = draw.site.id,
                  .at = now,
                  .url = draw.page.url,
                  .title = draw.page.title,
                  .is_home = draw.page.url == draw.site.url,
                  .chance = draw.chance,
                  .host = HostSite(RequireUrl(draw.page.url)),
                  .shareable = draw.site.is_public && !draw.site.bookmarked};
  view.id = InsertView(db, view);
  Json shown = PageJson(core, draw);
  shown["view"] = view.id;
  shown["position"] = PositionOf(db, view);
  return shown;
}

// Differs once the strategy has moved or any browser has shown another page.
std::string DrawingMoment(Database& db) {
  return std::to_string(ReadRevisions(db).learning) + "/" + std::to_string(LastViewId(db));
}

}  // namespace

Json OnNext(Core& core, const Request& request) {
  const auto search = SearchToContinue(core, request.now());
  return CountAsShown(core, search, DrawPage(core, search, request.now()), request.now());
}

Json OnPeek(Core& core, const Request& request) {
  const Draw draw = DrawPage(core, SearchInProgress(core.db()), request.now());
  const Json page = PageJson(core, draw);
  Json ticket = page;
  ticket["chance"] = draw.chance;
  ticket["moment"] = DrawingMoment(core.db());
  return {{"page", page}, {"ticket", ToText(ticket)}, {"preloadable", !draw.site.bookmarked}};
}

Json OnShow(Core& core, const Request& request) {
  const Json fields = ParseJson(request.Text("ticket"), ErrorCode::kBadValue);
  const Request ticket(fields, request.now());
  const auto site = FindSite(core.db(), ticket.Text("site"));
  const auto search = SearchInProgress(core.db());
  Inputs& inputs = core.inputs();
  if (ticket.Text("moment") != DrawingMoment(core.db()) ||
      (search && HasLapsed(*search, request.now())) || !site || !inputs.catalog().Has(site->id) ||
      inputs.closed_categories().contains(site->category)) {
    throw Error(ErrorCode::kStale, "Something has changed since that page was drawn.");
  }
  const Draw draw{*site,
                  {ticket.Text("url"), ticket.Text("title")},
                  kReasonNames.Find(ticket.Text("reason")),
                  ticket.Number("chance", 0, 1)};
  return CountAsShown(core, search, draw, request.now());
}

Json OnPageLoaded(Core& core, const Request& request) {
  const auto view = FindView(core.db(), request.Integer("view"));
  if (!view) return Done();
  NotePageLoaded(core.db(), view->site);
  const Url landed = RequireUrl(request.TextOr("url", view->url));
  if (core.settings().SensesNothing() || IsExcluded(core.settings().excluded, landed))
    return Done();
  // Friends may hear this title, and a redirect can end on a page of the user's own account.
  const Url drawn = RequireUrl(view->url);
  const bool is_drawn = HostSite(landed) == HostSite(drawn) && landed.path == drawn.path &&
                        landed.query == drawn.query;
  SetLanding(core.db(), view->id, is_drawn ? KeptTitle(request) : "", HostSite(landed));
  return Done();
}

Json OnPageFailed(Core& core, const Request& request) {
  Database& db = core.db();
  const auto view = FindView(db, request.FindInteger("view").value_or(0));
  const auto site = FindSite(db, request.Text("site"));
  if (site && request.Text("cause") != "offline") {
    NotePageFailed(db, site->id, view ? view->url : request.Text("url"), request.now());
  }
  if (view && view->verdict != Verdict::kApproved) {
    const auto lesson = FindSearch(db, view->search)->lesson;
    RemoveView(db, *view);
    if (lesson) core.Relearn(*lesson);
  }
  return Done();
}

}  // namespace amble
