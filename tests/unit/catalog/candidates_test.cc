#include "catalog/candidates.h"

#include <gmock/gmock.h>

#include "refusal.h"

namespace amble {
namespace {

using testing::ElementsAre;

std::vector<std::string> Outcome(std::string_view file, const Url* origin = nullptr) {
  const Candidates found = CandidatesOf(ReadList(file), origin);
  std::vector<std::string> lines;
  for (const Candidate& site : found.sites) lines.push_back(site.site + " at " + site.url);
  for (const SkippedEntries& group : found.skipped) {
    lines.push_back(std::to_string(group.count) + " " + group.reason);
  }
  return lines;
}

TEST(Candidates, AFeedsSiteComesFromItsHomePage) {
  EXPECT_THAT(Outcome(R"(<opml>
    <outline xmlUrl="https://feeds.feedburner.com/a" htmlUrl="https://www.a.test/blog/"/>
    <outline xmlUrl="https://b.test/atom.xml" htmlUrl="https://b.test/atom.xml"/>
    <outline xmlUrl="https://medium.com/feed/@c" htmlUrl="https://medium.com/"/>
    <outline xmlUrl="https://feeds.feedburner.com/d"/></opml>)"),
              ElementsAre("a.test at https://www.a.test/blog/", "b.test at https://b.test/",
                          "medium.com/@c at https://medium.com/@c",
                          "feeds.feedburner.com/d at https://feeds.feedburner.com/d"));
}

TEST(Candidates, SectionsAreSitesAndOtherFormatsOfAFeedAreNot) {
  EXPECT_THAT(
      Outcome("https://a.test/feed/\nhttps://a.test/atom.xml\nhttps://a.test/feed/?type=rss\n"
              "https://a.test/science/rss.xml\nhttps://a.test/science/feed"),
      ElementsAre("a.test at https://a.test/", "a.test/science at https://a.test/",
                  "3 another entry has the same site"));
}

TEST(Candidates, ABookmarkGivesItsSitesFrontPage) {
  EXPECT_THAT(Outcome(R"(<a href="https://a.test/account?key=1"></a><a href="place:x"></a>
                         <a href="https://b.test/" private="1"></a>)"),
              ElementsAre("a.test at https://a.test/", "1 not an http or https address",
                          "1 marked private"));
}

TEST(Candidates, APublicListDoesNotLeadToPrivateAddresses) {
  const Url origin = RequireUrl("https://list.test/");
  const std::string file = R"(<opml><outline xmlUrl="http://127.0.0.1/feed"/>
    <outline xmlUrl="https://a.test/feed" htmlUrl="http://localhost/"/></opml>)";
  EXPECT_THAT(Outcome(file, &origin),
              ElementsAre("a.test at https://a.test/", "1 a private address in a public list"));
  EXPECT_THAT(Outcome(file),
              ElementsAre("127.0.0.1 at http://127.0.0.1/", "localhost at http://localhost/"));
}

TEST(Candidates, AFileWithoutAddressesIsRefused) {
  EXPECT_THAT(RefusalOf([] { Outcome("url,category\n"); }),
              testing::HasSubstr("read as CSV, has no http or https address"));
}

}  // namespace
}  // namespace amble
