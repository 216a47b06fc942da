#include "app/circles/days.h"

#include <algorithm>
#include <cmath>

#include "app/addresses.h"
#include "app/ambling/drawing.h"
#include "catalog/unicode.h"
#include "store/circles/sharing.h"
#include "trust/score.h"

namespace amble {
namespace {

struct DayDraft {
  Day day;
  std::map<std::string, Evidence> evidence;
  std::size_t views = 0;
};

// Redirects often change only the scheme, the "www." or a last slash.
std::string PathAndQuery(const std::string& address) {
  const Url url = RequireUrl(KeepPage(RequireUrl(address), "").url);
  return url.path + (url.path.ends_with('/') ? "?" : "/?") + url.query;
}

// Only what the user did on that very page, before moving on. The rest is their own browsing.
Evidence EvidenceOfView(Database& db, const ShareableView& view) {
  const Millis end = std::min(view.next_at.value_or(kEndOfTime), view.at + kSearchPatience);
  Evidence evidence;
  ForEachEventOn(db, view.host, view.at, end, [&](const std::string& url, const Event& event) {
    if (PathAndQuery(url) == PathAndQuery(view.page.url)) evidence.Add(event);
  });
  return evidence;
}

double ToThousandths(double share) { return std::round(share * 1000) / 1000; }

void AddSharedPage(Day& day, SharedPage page) {
  if (day.pages.size() == kMostPagesADay ||
      std::ranges::count(day.pages, page.url, &SharedPage::url) > 0) {
    return;
  }
  page.title = CleanText(page.title);
  day.pages.push_back(std::move(page));
}

void AddSharedSearch(Database& db, DayDraft& draft, const std::vector<ShareableView>& views) {
  if (views.empty() || draft.views + views.size() > kMostViewsADay) return;
  draft.views += views.size();
  SharedSearch& search = draft.day.searches.emplace_back();
  for (const ShareableView& view : views) {
    const Evidence evidence = EvidenceOfView(db, view);
    if (!evidence.IsEmpty()) draft.evidence[view.page.site].Add(evidence);
    search.push_back({view.page.site, view.verdict, ToThousandths(Engagement(evidence))});
    if (view.verdict != Verdict::kApproved) continue;
    search.back().clicks = view.position;
    search.back().chance = view.chance;
    if (!view.page_withheld) AddSharedPage(draft.day, view.page);
  }
}

}  // namespace

std::map<Millis, Day> DaysToShare(Database& db, Millis first_day) {
  std::map<Millis, DayDraft> drafts;
  ForEachSharedPage(db, first_day, [&](Millis at, const SharedPage& page) {
    AddSharedPage(drafts[StartOfUtcDay(at)].day, page);
  });
  ForEachShareableSearch(db, first_day, [&](Millis at, const std::vector<ShareableView>& views) {
    AddSharedSearch(db, drafts[StartOfUtcDay(at)], views);
  });

  std::map<Millis, Day> days;
  for (auto& [start, draft] : drafts) {
    draft.day.day = start;
    for (const auto& [site, evidence] : draft.evidence) {
      draft.day.scores[site] = ToThousandths(Score(evidence));
    }
    days[start] = std::move(draft.day);
  }
  return days;
}

}  // namespace amble
