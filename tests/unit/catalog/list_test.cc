#include "catalog/list.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "catalog/bookmark_html.h"
#include "catalog/opml.h"
#include "catalog/unicode.h"
#include "refusal.h"

namespace amble {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> Entries(std::string_view file) {
  std::vector<std::string> lines;
  for (const ListEntry& entry : ReadList(file).entries) {
    lines.push_back(entry.url + "|" + entry.title + "|" + entry.category +
                    (entry.is_private ? "|private" : ""));
  }
  return lines;
}

std::string ListRefusal(std::string_view file) {
  return RefusalOf([&] { ReadList(file); });
}

TEST(BookmarkHtml, FoldersAreCategoriesAndContainersAreNot) {
  const std::string file = R"(<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>
    <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Pasek zakładek</H3><DL><p>
      <DT><A HREF="https://a.test/?x=1&amp;y=2&copy=3">A &amp; B</A>
      <DT><H3 FOLDED>Food</H3><DL><p>
        <DT><H3>Unread</H3><DL><p><DT><a href=https://b.test/>B</a></DL><p>
        <!-- <DT><A HREF="https://gone.test/">Gone</A> -->
      </DL><p>
      <DT><A HREF="https://c.test/" TAGS="toread,rare,art" PRIVATE="1">C</A><DD>A note
      <DT><A HREF="https://d.test/" TAGS="art" PRIVATE="0">1 < 2</A>
    </DL></DL>)";
  EXPECT_THAT(Entries(file),
              ElementsAre("https://a.test/?x=1&y=2&copy=3|A & B|", "https://b.test/|B|Food",
                          "https://c.test/|C|art|private", "https://d.test/|1 < 2|art"));
  EXPECT_TRUE(ReadList(file).bookmarks);
}

TEST(BookmarkHtml, IsReadInTheEncodingThatItDeclares) {
  EXPECT_THAT(Entries("<META CONTENT=\"text/html; charset=windows-1252\"><A HREF=x>Caf\xE9</A>"),
              ElementsAre("x|Café|"));
}

TEST(BookmarkJson, ReadsChromesFile) {
  EXPECT_THAT(Entries(R"({"roots": {"bookmark_bar": {"name": "Pasek", "children": [
                {"name": "A", "url": "https://a.test/"},
                {"name": "Art", "children": [{"name": "B", "url": "https://b.test/"}]}]}}})"),
              ElementsAre("https://a.test/|A|", "https://b.test/|B|Art"));
}

TEST(BookmarkJson, ReadsFirefoxsBackupAndTheExtensionsTree) {
  EXPECT_THAT(Entries(R"({"root": "placesRoot", "children": [
                {"root": "toolbarFolder", "title": "Pasek", "children": [
                  {"title": "A", "uri": "https://a.test/", "tags": "big art,x"}]},
                {"root": "tagsFolder", "children": [{"uri": "https://a.test/"}]}]})"),
              ElementsAre("https://a.test/|A|big art"));
  EXPECT_THAT(Entries(R"([{"id": "0", "children": [{"parentId": "0", "title": "Pasek",
                "children": [{"parentId": "1", "title": "A", "url": "https://a.test/"}]}]}])"),
              ElementsAre("https://a.test/|A|"));
}

TEST(BookmarkJson, ReadsPinboardsExport) {
  EXPECT_THAT(
      Entries(
          R"([{"href": "https://a.test/", "description": "A", "tags": "x y", "shared": "no"}])"),
      ElementsAre("https://a.test/|A|x|private"));
}

TEST(Opml, ReadsIllFormedOutlines) {
  EXPECT_THAT(Entries(R"(<opml><body><outline text="Arts & Crafts">
      <outline text="The "Best" Blog" description="<a href="x" rel="y">Me</a>" xmlUrl="https://a.test/f?a&b"/>
      <outline text='B' xmlurl='https://b.test/f'></outline>
      <outline text="C" xmlUrl="https://c.test/f"/>
    </outline><outline text="Empty"/>
    <outline text="D" xmlUrl="https://d.test/f"><outline text="E" type="link" url="https://e.test/"/>)"),
              ElementsAre("https://a.test/f?a&b|The \"Best\" Blog|Arts & Crafts",
                          "https://b.test/f|B|Arts & Crafts", "https://c.test/f|C|Arts & Crafts",
                          "https://d.test/f|D|", "https://e.test/|E|"));
}

TEST(ReadList, NoBreakSpacesAreSpaces) {
  EXPECT_THAT(Entries("<opml><outline\u00A0text='A\u00A0B'\u00A0xmlUrl='x'/>"),
              ElementsAre("x|A B|"));
  EXPECT_THAT(Entries("a.test\u00A0\n"), ElementsAre("https://a.test||"));
}

TEST(Opml, TheTitleOfALongListIsNoCategory) {
  const auto category = [](std::size_t feeds) {
    return ReadList("<opml><outline text='Blogs'>" + Repeated("<outline xmlUrl='x'/>", feeds))
        .entries[0]
        .category;
  };
  EXPECT_EQ(category(50), "Blogs");
  EXPECT_EQ(category(1000), "");
}

TEST(CsvList, IsReadHoweverItWasSaved) {
  for (const std::string_view file :
       {"url,category,title\nhttps://a.test,Food,A",
        "\uFEFFURL;Category;Title\r\na.test;Food;A\r\n;;",
        "Site,\n\n\"Title\"\t\"Category \"\t\"Url\"\rA\tFood\thttps://a.test",
        "sep=;\nurl;title;category\nhttps://a.test;A;Food",
        "```csv\nurl,name,tags\na.test,A,Food\n```",
        "Source,https://b.test/\nurl,category,title\na.test,Food,A"}) {
    EXPECT_THAT(Entries(file), ElementsAre("https://a.test|A|Food")) << file;
    EXPECT_FALSE(ReadList(file).bookmarks);
  }
  EXPECT_THAT(Entries(std::string("\xFF\xFEu\0r\0l\0\n\0a\0.\0o\0r\0g\0", 20)),
              ElementsAre("https://a.org||"));
}

TEST(CsvList, ReadLaterServicesHoldBookmarks) {
  for (const std::string_view file :
       {"title,url,time_added,tags,status\nA,https://a.test,1,Food|x,unread",
        "URL,Title,Selection,Folder,Timestamp,Tags\nhttps://a.test,A,,Unread,1,\"[\"\"Food\"\"]\"",
        "id,title,note,excerpt,url,folder,tags\n1,A,,,https://a.test,Hobbies / Food,\"x, y\""}) {
    EXPECT_THAT(Entries(file), ElementsAre("https://a.test|A|Food")) << file;
    EXPECT_TRUE(ReadList(file).bookmarks);
  }
  EXPECT_TRUE(ReadList("name,url,username,password\nBank,https://a.test,me,x").bookmarks);
}

TEST(UrlList, ReadsLinesAsPeopleWriteThem) {
  EXPECT_THAT(
      Entries("# Mine\nhttps://a.test/x_(y)\r\n\nb.test\nhttps://c.test | C\n"
              "- [D](https://d.test/) is good\nE: https://e.test\nview-source:https://f.test"),
      ElementsAre("https://a.test/x_(y)||", "https://b.test||", "https://c.test|C|",
                  "https://d.test/|D|", "https://e.test|E|", "view-source:https://f.test||"));
}

TEST(ReadList, NamesTheCauseOfARefusal) {
  EXPECT_THAT(ListRefusal(" \n"), HasSubstr("empty"));
  EXPECT_THAT(ListRefusal("PK\3\4"), HasSubstr("ZIP"));
  EXPECT_THAT(ListRefusal("url,category\na.test,Caf\xE9"), HasSubstr("Line 2 is not UTF-8"));
  EXPECT_THAT(ListRefusal("[{\"url\": 1},\n]"), HasSubstr("not valid JSON"));
  EXPECT_THAT(ListRefusal("https://a.test/,Food"), HasSubstr("no column is named url"));
  EXPECT_THAT(ListRefusal("<?xml encoding='klingon'?><opml/>"), HasSubstr("klingon"));
}

TEST(ReadList, RefusesFilesMadeToExhaustIt) {
  for (const char* root : {"<rss/>", "<opml/>"}) {
    EXPECT_THAT(ListRefusal(std::string("<!DOCTYPE x [<!ENTITY a '&b;&b;'>]>") + root),
                HasSubstr("entities"));
    EXPECT_THAT(ListRefusal(root[1] == 'r' ? "<rss" + Repeated(" a='1'", 2000) + "/>"
                                           : "<opml><outline" + Repeated(" a='1'", 2000) + "/>"),
                HasSubstr("attributes"));
  }
  EXPECT_THAT(ListRefusal("<rss>" + Repeated("<item><guid>http://a.test</guid></item>", 20'001)),
              HasSubstr("posts"));
  for (const char* level : {"[", "<dl>", "<outline text='x'>", "<rss>"}) {
    EXPECT_THAT(ListRefusal(Repeated(level, 1000)), HasSubstr("levels")) << level;
  }
}

RC_GTEST_PROP(Writers, AreReadBackWhateverTheTitles, (const std::string& text, bool is_feed)) {
  const std::string title = CleanText(text);
  const std::vector<ListEntry> entries{{.url = "https://a.test/?a&lt;b",
                                        .title = title,
                                        .category = "R&D <\"x\">",
                                        .is_feed = is_feed},
                                       {.url = "https://b.test/", .title = "</A><outline>"}};
  const std::vector<std::string> expected{entries[0].url + "|" + title + "|" + entries[0].category,
                                          "https://b.test/|</A><outline>|"};
  RC_ASSERT(Entries(WriteOpml("Mine", entries)) == expected);
  RC_ASSERT(Entries(WriteBookmarkHtml("Mine", entries)) == expected);
}

}  // namespace
}  // namespace amble
