#include "catalog/offered_lists.h"

#include <starter_csv.h>

#include "base/text.h"

namespace amble {
namespace {

constexpr std::string_view kAwesomeFeedsFiles =
    "Android Development|Android|Apple|Architecture|Beauty|Books|Business & Economy|Cars|Cricket|"
    "DIY|Fashion|Food|Football|Funny|Gaming|History|Interior design|Movies|Music|News|"
    "Personal finance|Photography|Programming|Science|Space|Sports|Startups|Tech|Television|"
    "Tennis|Travel|UI - UX|Web Development|iOS Development";

std::string OnGitHub(const std::string& path) {
  return RequireUrl("https://raw.githubusercontent.com/" + path).ToString();
}

}  // namespace

std::vector<OfferedList> OfferedLists() {
  std::vector<std::string> awesome_feeds;
  for (const std::string_view name : SplitText(kAwesomeFeedsFiles, "|")) {
    awesome_feeds.push_back(
        OnGitHub("plenaryapp/awesome-rss-feeds/master/recommended/with_category/" +
                 std::string(name) + ".opml"));
  }
  return {
      {"awesome-rss-feeds", "Awesome RSS Feeds",
       "About 500 magazines, blogs and podcasts in 34 categories, collected by Plenary.",
       awesome_feeds},
      {"hn-personal-blogs",
       "Hacker News personal blogs",
       "About 1,200 blogs written by readers of Hacker News.",
       {OnGitHub("outcoldman/hackernews-personal-blogs/master/list.opml")}},
      {"smallweb",
       "Kagi Small Web",
       "About 36,000 personal blogs, without categories.",
       {OnGitHub("kagisearch/smallweb/main/smallweb.txt")}},
  };
}

List StarterList() { return ReadList(kStarterCsv[0]); }

}  // namespace amble
