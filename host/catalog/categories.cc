#include "catalog/categories.h"

#include <unordered_map>

#include "base/text.h"
#include "catalog/limits.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

// Most files mark their containers, but Safari's do not, nor does any once it has been imported
// into another browser. So these are the browsers' names for them in their commonest languages.
constexpr std::string_view kContainers =
    "bookmarks|bookmarks bar|bookmarks menu|bookmarks toolbar|bookmark bar|bookmark menu|"
    "other bookmarks|mobile bookmarks|unsorted bookmarks|personal toolbar|personal toolbar folder|"
    "toolbar|menu|mobile|unfiled|favorites|favourites|favorites bar|favourites bar|other favorites|"
    "other favourites|mobile favorites|links|speed dial|reading list|tab group favorites|"
    "mozilla firefox|new folder|untitled|trash|"
    "favoris|signets|menu signets|barre de favoris|barre des favoris|autres favoris|"
    "barre personnelle|marque-pages|autres marque-pages|menu des marque-pages|liste de lecture|"
    "lesezeichen|lesezeichenleiste|lesezeichen-menü|lesezeichenmenü|lesezeichen-symbolleiste|"
    "weitere lesezeichen|favoriten|favoritenleiste|leseliste|"
    "marcadores|barra de marcadores|otros marcadores|menú marcadores|favoritos|barra de favoritos|"
    "outros favoritos|lista de lectura|preferiti|barra dei preferiti|altri preferiti|segnalibri|"
    "bladwijzerbalk|andere bladwijzers|закладки|панель закладок|другие закладки|избранное|"
    "书签栏|其他书签|收藏夹栏|个人收藏|ブックマーク バー|その他のブックマーク|お気に入り|북마크바|"
    "feeds|all feeds|my feeds|rss|rss feeds|subscriptions|my subscriptions|blogroll|all|default|"
    "root|home|none|misc|other|uncategorized|uncategorised|unsorted|unlabeled|unlabelled|untagged";

constexpr std::string_view kStatuses =
    "unread|read|archive|archived|read archive|starred|liked|favorite|favourite|saved|inbox|later|"
    "toread|to read|to-read|readlater|read later|read-later|must read|todo|to do|private|public|"
    "no_tag|ifttt|pocket|instapaper|imported";

}  // namespace

std::string CategoryName(std::string_view text) { return CleanText(text, kMaxCategoryLength); }

std::string CategoryKey(std::string_view name) {
  std::string key = FoldedText(CategoryName(name));
  if (key.size() > 1 && key.ends_with('.')) key.pop_back();
  return key;
}

bool IsContainerOrStatus(std::string_view name) {
  const std::string key = CategoryKey(name);
  return key.empty() || IsOneOf(key, kContainers) || IsOneOf(key, kStatuses) ||
         key.starts_with("imported ") || key.starts_with("system:") || key.starts_with("via:");
}

void FolderPath::Enter(std::string_view name) {
  RequireAtMost(categories_.size() + 1, kMaxNesting, "levels of nesting");
  categories_.push_back(IsContainerOrStatus(name) ? Category() : CategoryName(name));
}

void FolderPath::Leave() {
  if (!categories_.empty()) categories_.pop_back();
}

std::vector<std::string> SplitTags(std::string_view text, std::string_view separators) {
  constexpr std::size_t kMostTags = 20;
  const std::vector<std::string_view> tags =
      SplitText(text.substr(0, kMostTags * kMaxCategoryLength), separators);
  return {tags.begin(), tags.begin() + std::ptrdiff_t(std::min(tags.size(), kMostTags))};
}

void CategoriseByTags(std::vector<ListEntry>& entries) {
  std::unordered_map<std::string_view, std::size_t> uses;
  for (const ListEntry& entry : entries) {
    for (const std::string& tag : entry.tags) ++uses[tag];
  }
  std::erase_if(uses, [](const auto& use) { return IsContainerOrStatus(use.first); });
  for (ListEntry& entry : entries) {
    if (!entry.category.empty()) continue;
    std::size_t most = 0;
    for (const std::string& tag : entry.tags) {
      if (const auto use = uses.find(tag); use != uses.end() && use->second > most) {
        most = use->second;
        entry.category = CategoryName(tag);
      }
    }
  }
}

void DropListTitle(std::vector<ListEntry>& entries) {
  constexpr std::size_t kLongList = 200;
  if (entries.size() < kLongList) return;
  std::unordered_map<std::string, std::size_t> sizes;
  for (const ListEntry& entry : entries) ++sizes[entry.category];
  for (ListEntry& entry : entries) {
    if (sizes[entry.category] * 10 >= entries.size() * 9) entry.category.clear();
  }
}

}  // namespace amble
