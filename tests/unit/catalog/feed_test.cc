#include "catalog/feed.h"

#include <gmock/gmock.h>

namespace amble {
namespace {

using testing::ElementsAre;

constexpr Millis kNewYear2026 = 1'767'225'600'000;

Feed FeedOf(std::string_view text) {
  const Url base = RequireUrl("https://a.test/blog/feed");
  return ReadFeed(text, &base).value_or(Feed{.title = "(not a feed)"});
}

std::vector<std::string> Posts(std::string_view text) {
  std::vector<std::string> lines;
  for (const FeedPost& post : FeedOf(text).posts)
    lines.push_back(post.url.ToString() + "|" + post.title);
  return lines;
}

TEST(Feed, ReadsRss) {
  const std::string text = R"(<rss xmlns:m="http://search.yahoo.com/mrss/"><channel>
    <image><link>https://image.test/</link></image><link>/blog/</link><language>pt-BR</language>
    <item><m:title>Picture</m:title><title><![CDATA[It&#8217;s <b>]]></title><link> one </link>
      <pubDate>Thu, 1 Jan 2026 10:00:00 GMT</pubDate></item>
    <item><guid>https://a.test/two</guid></item>
    <item><guid isPermaLink="false">https://a.test/?p=3</guid></item>
    <item><link>javascript:alert(1)</link></item></channel></rss>)";
  EXPECT_THAT(Posts(text), ElementsAre("https://a.test/blog/one|It’s <b>", "https://a.test/two|"));
  const Feed feed = FeedOf(text);
  EXPECT_EQ(feed.language, "pt");
  EXPECT_EQ(feed.home.value_or(Url{}).ToString(), "https://a.test/blog/");
  EXPECT_EQ(feed.posts[0].published, kNewYear2026 + 10 * kHour);
}

TEST(Feed, ReadsAtom) {
  const std::string text = R"(<a:feed xmlns:a="http://www.w3.org/2005/Atom" xml:lang="de">
    <a:entry xml:base="https://b.test/x/"><a:title type="html">A &lt;i&gt;b&lt;/i&gt; &amp;amp; c</a:title>
      <a:link rel="edit" href="edit"/><a:link href="one"/><a:source><a:link href="no"/></a:source>
    </a:entry></a:feed>)";
  EXPECT_THAT(Posts(text), ElementsAre("https://b.test/x/one|A b & c"));
  EXPECT_EQ(FeedOf(text).language, "de");
}

TEST(Feed, ReadsRdfAndJsonFeed) {
  EXPECT_THAT(Posts(R"(<rdf:RDF xmlns:rdf="r:" xmlns="http://purl.org/rss/1.0/"><channel/>
                       <item rdf:about="https://a.test/1"><title>A</title></item></rdf:RDF>)"),
              ElementsAre("https://a.test/1|A"));
  EXPECT_THAT(Posts(R"({"version": "https://jsonfeed.org/version/1.1", "items": [
                       {"url": "/1", "title": "A"}, {"id": "https://a.test/2"}, {"id": 3}, 4]})"),
              ElementsAre("https://a.test/1|A", "https://a.test/2|"));
}

TEST(Feed, KeepsAddressesWholeInIllFormedXml) {
  EXPECT_THAT(Posts("\n<?xml version='1.0'?><rss><channel><item><title>R&D&nbsp;\x0B</title>"
                    "<link>/1?a&b</link><description>x<br>y</description></item>"
                    "<item><link>/2?a&amp;b</link></item><item><title>Cut sh"),
              ElementsAre("https://a.test/1?a&b|R&D", "https://a.test/2?a&b|"));
}

TEST(Feed, APageIsNotOne) {
  EXPECT_EQ(FeedOf("<!doctype html><html><rss>").title, "(not a feed)");
  EXPECT_EQ(FeedOf(R"({"items": []})").title, "(not a feed)");
}

TEST(Feed, ReadsDatesAsFeedsWriteThem) {
  for (const char* text : {"2026-01-01T01:00:00Z", "2026-01-01 01:00",
                           "Thursday, 01 January 2026 1:00 EST", "1 Jan 26 01:00"}) {
    EXPECT_EQ(ParseWebDate(text), kNewYear2026 + kHour) << text;
  }
  for (const char* text : {"", "yesterday", "2026-02-30", "2026"}) {
    EXPECT_EQ(ParseWebDate(text), std::nullopt) << text;
  }
}

TEST(Discovery, FindsThePagesOwnFeed) {
  const Url page = RequireUrl("https://a.test/");
  const std::optional<Url> feed = DiscoverFeed(R"(<base href="/blog/">
    <link rel="alternate" hreflang="de" href="/de/">
    <link rel="alternate" type="application/json" href="/wp-json/">
    <link rel="alternate" type="application/rss+xml" title="Comments Feed" href="talk">
    <LINK crossorigin href=feed?a&amp;b type='application/atom+xml' rel=Alternate>)",
                                               page);
  EXPECT_EQ(feed.value_or(Url{}).ToString(), "https://a.test/blog/feed?a&b");
  EXPECT_FALSE(DiscoverFeed("<a href='/feed'>", page));
}

}  // namespace
}  // namespace amble
