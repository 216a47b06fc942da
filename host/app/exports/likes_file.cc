#include "app/exports/likes_file.h"

#include <fmt/core.h>

#include <unordered_set>

#include "app/ambling/feedback.h"
#include "app/catalog/importer.h"
#include "catalog/bookmark_html.h"
#include "store/history.h"

namespace amble {
namespace {

constexpr std::string_view kLikesTitle = "Amble likes";

void ImportLike(Database& db, CategoryFinder& categories, const ListEntry& like, Millis now) {
  const Url url = RequireUrl(like.url);
  const KeptPage page{HostSite(url), url.ToString(), like.title};
  if (FindApproval(db, page.url, page.url)) return;
  const std::optional<Site> known = FindSiteOf(db, url);
  const StoredView view =
      RecordFoundAlone(db, known, url, page, std::min(like.added.value_or(now), now));
  SetApproved(db, view.id, page.url, page.title);
  SetLesson(db, view.search, NextLesson(db));
  if (known) return;
  Site site = FindSite(db, view.site).value();
  site.category = categories.Ensure(like.category, kOwnUnsorted);
  site.bookmarked = true;
  UpdateSite(db, site);
}

}  // namespace

std::string LikesAsHtml(Core& core, Millis /*now*/) {
  std::vector<ListEntry> likes;
  std::unordered_set<std::string> written;
  for (const HistoryRow& row : ReadHistory(core.db(), {.approved_only = true})) {
    if (!written.insert(row.url).second) continue;
    likes.push_back(
        {.url = row.url, .title = row.title, .category = row.category, .added = row.at});
  }
  return WriteBookmarkHtml(kLikesTitle, likes);
}

bool IsLikesFile(std::string_view text) {
  return text.substr(0, 1024).find(fmt::format("<TITLE>{}</TITLE>", kLikesTitle)) !=
         std::string::npos;
}

std::size_t ImportLikes(Core& core, std::string_view text, Millis now) {
  const std::vector<ListEntry> likes = ReadList(text).entries;
  CategoryFinder categories(core.db());
  // The file has the newest first.
  std::for_each(likes.rbegin(), likes.rend(),
                [&](const ListEntry& like) { ImportLike(core.db(), categories, like, now); });
  NoteLearningChanged(core.db());
  core.SaveLearning();
  return likes.size();
}

}  // namespace amble
