#include "app/ambling/feedback.h"

#include "app/addresses.h"
#include "app/ambling/drawing.h"
#include "catalog/publishers.h"

namespace amble {
namespace {

StoredView RequireView(Database& db, const Request& request) {
  if (auto view = FindView(db, request.Integer("view"))) return *view;
  throw Error(ErrorCode::kNotFound, "That page is no longer in the history.");
}

// The latest page of the search in progress that has this address, or else this site.
std::optional<StoredView> MatchInSearch(Database& db, const Url& url) {
  const auto search = SearchInProgress(db);
  if (!search) return std::nullopt;
  const std::string address = url.ToString();
  const auto site = FindSiteOf(db, url);
  std::optional<StoredView> same_page;
  std::optional<StoredView> same_site;
  for (const StoredView& view : ViewsOf(db, search->id)) {
    if (view.url == address) same_page = view;
    if (site ? view.site == site->id : view.host == CatalogSite(url)) same_site = view;
  }
  return same_page ? same_page : same_site;
}

std::optional<StoredView> ViewBehind(Database& db, const Request& request, const Url& url) {
  if (const auto id = request.FindInteger("view")) return FindView(db, *id);
  return MatchInSearch(db, url);
}

// Whether it is of a search without an approval: in progress, abandoned, or with one taken back.
bool AwaitsApproval(Database& db, const std::optional<StoredView>& view) {
  return view && std::ranges::count(ViewsOf(db, view->search), Verdict::kApproved,
                                    &StoredView::verdict) == 0;
}

// A page that Next has shown anew can be approved anew. Any other counts once.
std::optional<StoredView> StandingApproval(Database& db, const Url& url,
                                           const std::optional<StoredView>& view) {
  if (AwaitsApproval(db, view)) return std::nullopt;
  if (view && view->verdict == Verdict::kApproved) return view;
  return FindApproval(db, url.ToString(), KeepPage(url, "").url);
}

// An address that Amble drew is kept whole. Any other is the user's own browsing.
KeptPage ApprovedPage(const Request& request, const Url& url,
                      const std::optional<StoredView>& view) {
  const std::string title = KeptTitle(request);
  if (!view || view->url != url.ToString()) return KeepPage(url, title);
  return {view->host, view->url, title.empty() ? view->title : title};
}

Json ApprovalJson(Core& core, const StoredView& view, double chance_before) {
  const StoredSearch search = FindSearch(core.db(), view.search).value();
  return {{"view", view.id},
          {"site", FindSite(core.db(), view.site)->name},
          {"clicks", search.found_alone ? Json() : Json(PositionOf(core.db(), view))},
          {"added", search.added_site},
          {"before", chance_before},
          {"after", core.learner().ChanceOf(view.site)}};
}

// Had the user not approved, the search would have gone on, with any pages shown since.
void Reopen(Database& db, const StoredSearch& search) {
  const auto following = SearchInProgress(db);
  if (following && following->last_at - search.last_at > kSearchPatience) return;
  if (following) MergeSearches(db, search.id, *following);
  SetLesson(db, search.id, std::nullopt);
}

void TakeBackApproval(Core& core, const StoredView& view) {
  Database& db = core.db();
  const StoredSearch search = FindSearch(db, view.search).value();
  SetNotApproved(db, view.id, Verdict::kSkipped);
  if (search.found_alone) {
    RemoveView(db, view);
    if (search.added_site && !IsStillWanted(db, view.site)) RemoveFromCatalog(db, view.site);
  } else if (search.lesson == NextLesson(db) - 1) {
    Reopen(db, search);
  }
  core.Relearn(search.lesson.value());
}

}  // namespace

Site NewSiteAt(const Url& url) {
  if (const auto publisher = FindPublisher(url)) {
    return {.name = publisher->site, .url = publisher->home.ToString()};
  }
  return {.name = HostSite(url), .url = RootOf(url).ToString()};
}

std::optional<Site> FindSiteOf(Database& db, const Url& url) {
  if (auto site = FindSite(db, CatalogSite(url))) return site;
  return FindSite(db, HostSite(url));
}

StoredView RecordFoundAlone(Database& db, std::optional<Site> site, const Url& url,
                            const KeptPage& page, Millis now) {
  const bool adds_site = !site || !site->listed;
  const SiteId id = site ? site->id : InsertSite(db, NewSiteAt(url));
  if (adds_site) SetListed(db, id, true);
  StoredView view{
      .search = InsertSearch(db, {.last_at = now, .found_alone = true, .added_site = adds_site}),
      .site = id,
      .at = now,
      .url = page.url,
      .title = page.title,
      .is_home = page.url == FindSite(db, id)->url,
      .host = page.site};
  view.id = InsertView(db, view);
  return view;
}

Json OnApprove(Core& core, const Request& request) {
  Database& db = core.db();
  const Url url = RequireUrl(request.Text("url"));
  auto view = ViewBehind(db, request, url);
  const KeptPage page = ApprovedPage(request, url, view);
  if (const auto earlier = StandingApproval(db, url, view)) {
    return ApprovalJson(core, *earlier, core.learner().ChanceOf(earlier->site));
  }

  const auto site = view ? FindSite(db, view->site) : FindSiteOf(db, url);
  const double before = site ? core.learner().ChanceOf(site->id) : 0;
  if (!AwaitsApproval(db, view)) view = RecordFoundAlone(db, site, url, page, request.now());
  SetApproved(db, view->id, page.url, page.title);
  const auto lesson = FindSearch(db, view->search)->lesson;
  lesson ? core.Relearn(*lesson) : core.EndSearch(view->search);
  return ApprovalJson(core, *view, before);
}

Json OnUnapprove(Core& core, const Request& request) {
  const auto view = FindView(core.db(), request.Integer("view"));
  if (view && view->verdict == Verdict::kApproved) TakeBackApproval(core, *view);
  return Done();
}

Json OnLess(Core& core, const Request& request) {
  Database& db = core.db();
  const bool on = request.Flag("on");
  const StoredView view = RequireView(db, request);
  if (on == (view.verdict == Verdict::kLess)) return Done();
  if (view.verdict == Verdict::kApproved) TakeBackApproval(core, view);
  SetNotApproved(db, view.id, on ? Verdict::kLess : Verdict::kSkipped);
  if (const auto search = FindSearch(db, view.search); search && search->lesson) {
    core.Relearn(*search->lesson);
  }
  return Done();
}

Json OnBlock(Core& core, const Request& request) {
  Database& db = core.db();
  const Url url = RequireAddress(request.Text("site"));
  auto site = FindSite(db, request.Text("site"));
  if (!site) site = FindSite(db, CatalogSite(url));
  if (site) {
    SetBlocked(db, site->id, request.Flag("on"));
  } else if (request.Flag("on")) {
    // Kept so that no later import brings it in.
    Site unlisted = NewSiteAt(url);
    unlisted.listed = false;
    SetBlocked(db, InsertSite(db, unlisted), true);
  }
  return Done();
}

Json OnPageState(Core& core, const Request& request) {
  Database& db = core.db();
  const Url url = RequireUrl(request.Text("url"));
  const auto view = ViewBehind(db, request, url);
  const auto site = view ? FindSite(db, view->site) : FindSiteOf(db, url);
  const auto approval = StandingApproval(db, url, view);
  return {{"site", site ? site->name : CatalogSite(url)},
          {"in_catalog", site && site->InCatalog()},
          {"blocked", site && site->blocked},
          {"category", site ? core.inputs().CategoryName(site->category) : ""},
          {"probability", site ? core.learner().ChanceOf(site->id) : 0.0},
          {"approved_view", approval ? Json(approval->id) : Json()},
          {"less", view && view->verdict == Verdict::kLess}};
}

}  // namespace amble
