#include "catalog/json_formats.h"

#include "base/json.h"
#include "base/text.h"
#include "catalog/categories.h"
#include "catalog/limits.h"
#include "catalog/markup.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

Json ParseJsonFile(std::string_view text) {
  // A folder is an object and an array.
  return ParseJson(text, ErrorCode::kBadFile, {2 * kMaxNesting, kMaxJsonValues});
}

// The first of these members that is a string with something in it.
std::string FirstString(const Json& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    const auto member = object.find(key);
    const auto* text = member == object.end() ? nullptr : member->get_ptr<const std::string*>();
    if (text && !text->empty()) return *text;
  }
  return {};
}

std::vector<std::string> TagsOf(const Json& object) {
  const bool is_pinboard = object.contains("href");
  std::vector<std::string> tags = SplitTags(FirstString(object, {"tags"}), is_pinboard ? " " : ",");
  if (const auto array = object.find("tags"); array != object.end() && array->is_array()) {
    for (const Json& tag : *array) {
      if (tag.is_string()) tags.push_back(tag);
    }
  }
  return tags;
}

// One of the folders that a browser makes itself, whatever the language of its name.
bool IsBrowserFolder(const Json& folder) {
  return folder.contains("root") || folder.contains("folderType") ||
         IsOneOf(FirstString(folder, {"parentId"}), "0|root________");
}

class JsonListReader {
 public:
  List Read(const Json& document) && {
    Visit(document, false);
    // A list of nothing but feeds was made to be read.
    list_.bookmarks = std::any_of(list_.entries.begin(), list_.entries.end(),
                                  [](const ListEntry& entry) { return !entry.is_feed; });
    list_.format = list_.bookmarks ? "bookmark JSON" : "JSON";
    DropListTitle(list_.entries);
    return std::move(list_);
  }

 private:
  void Visit(const Json& value, bool is_chrome_root) {
    if (value.is_array()) {
      for (const Json& item : value) {
        if (item.is_string() && ParseUrl(item.get<std::string>())) list_.Add({.url = item});
        Visit(item, false);
      }
    } else if (value.is_object() && !AddEntry(value)) {
      VisitFolder(value, is_chrome_root);
    }
  }

  void VisitFolder(const Json& folder, bool is_chrome_root) {
    // Old Firefox backups list each bookmark again under its tags.
    if (FirstString(folder, {"root"}) == "tagsFolder") return;
    const bool is_container = is_chrome_root || IsBrowserFolder(folder);
    folders_.Enter(is_container ? "" : FirstString(folder, {"title", "name"}));
    for (const auto& [key, member] : folder.items()) {
      if (key != "roots") {
        Visit(member, false);
        continue;
      }
      for (const Json& root : member) Visit(root, true);
    }
    folders_.Leave();
  }

  bool AddEntry(const Json& object) {
    const std::string page = FirstString(object, {"url", "uri", "href", "link", "homepage"});
    const std::string feed = FirstString(object, {"feed_url", "feedUrl", "feedurl", "xmlUrl"});
    if (page.empty() && feed.empty()) return false;
    const std::string category = FirstString(object, {"category"});
    list_.Add({.url = feed.empty() ? page : feed,
               .home = page,
               .title = FirstString(object, {"title", "name", "description"}),
               .category = category.empty() ? folders_.Category() : category,
               .tags = TagsOf(object),
               .is_feed = !feed.empty(),
               .is_private = FirstString(object, {"shared"}) == "no" ||
                             object.value("private", Json()) == true});
    return true;
  }

  List list_;
  FolderPath folders_;
};

}  // namespace

List ReadJsonList(std::string_view text) { return JsonListReader().Read(ParseJsonFile(text)); }

std::optional<Feed> ReadJsonFeed(std::string_view text, const Url* base) {
  if (text.find("jsonfeed.org") == std::string::npos) return std::nullopt;
  const Json document = ParseJsonFile(text);
  if (FirstString(document, {"version"}).find("jsonfeed.org") == std::string::npos) {
    return std::nullopt;
  }
  const auto resolved = [&](const std::string& reference) {
    return reference.empty() ? std::nullopt : ParseUrl(reference, base);
  };
  Feed feed{.title = CleanText(Unescaped(FirstString(document, {"title"}))),
            .language = PrimaryLanguage(FirstString(document, {"language"})),
            .home = resolved(FirstString(document, {"home_page_url"})),
            .self = resolved(FirstString(document, {"feed_url"}))};
  for (const Json& item : document.value("items", Json::array())) {
    std::optional<Url> url = resolved(FirstString(item, {"url", "external_url"}));
    if (!url) url = ParseUrl(FirstString(item, {"id"}));
    if (!url) continue;
    feed.Add({*url, CleanText(Unescaped(FirstString(item, {"title"}))),
              ParseWebDate(FirstString(item, {"date_published", "date_modified"}))});
  }
  return feed;
}

}  // namespace amble
