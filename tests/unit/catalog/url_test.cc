#include "catalog/url.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "catalog/publishers.h"
#include "catalog/reach.h"
#include "refusal.h"

namespace amble {
namespace {

std::string Spelling(std::string_view text, const Url* base = nullptr) {
  const std::optional<Url> url = ParseUrl(text, base);
  return url ? url->ToString() : "(none)";
}

TEST(Url, HasOneSpelling) {
  EXPECT_EQ(Spelling(" HTTPS://Me:secret@Example.ORG.:443\n"), "https://example.org/");
  EXPECT_EQ(Spelling("http://a.test:8080/x/../y/./z?q=1#top"), "http://a.test:8080/y/z?q=1#top");
  EXPECT_EQ(Spelling("https://bücher.test/é b"), "https://xn--bcher-kva.test/%C3%A9%20b");
  EXPECT_EQ(Spelling("https://a.test/5%?x[]=%41#a#b"), "https://a.test/5%25?x%5B%5D=%41#a%23b");
  EXPECT_EQ(Spelling("https://a.test//x/"), "https://a.test//x/");
  EXPECT_EQ(Spelling("http://[0:0::1]:81/"), "http://[::1]:81/");
}

TEST(Url, NamesTheHostThatABrowserWouldCall) {
  EXPECT_EQ(Spelling("https://a.test\\@b.test/"), "https://a.test/@b.test/");
  EXPECT_EQ(Spelling("http://2130706433/"), "http://127.0.0.1/");
  EXPECT_EQ(Spelling("http://0x7F.1/"), "http://127.0.0.1/");
  EXPECT_EQ(Spelling("http://%6Cocalhost/"), "http://localhost/");
  EXPECT_EQ(Spelling("http://１２７。0。0。1/"), "http://127.0.0.1/");
}

TEST(Url, ResolvesAgainstABase) {
  const Url base = RequireUrl("https://a.test/blog/feed?x=1");
  EXPECT_EQ(Spelling("post/1", &base), "https://a.test/blog/post/1");
  EXPECT_EQ(Spelling("//b.test", &base), "https://b.test/");
  EXPECT_EQ(Spelling("../../up", &base), "https://a.test/up");
  EXPECT_EQ(Spelling("..//x", &base), "https://a.test//x");
  EXPECT_EQ(Spelling(std::string(kMaxUrlBytes, 'x'), &base), "(none)");
  EXPECT_EQ(Spelling("javascript:alert(1)", &base), "(none)");
}

TEST(Url, RefusesWhatIsNotOnTheWeb) {
  for (const char* text :
       {"", "a.test", "file:///etc/hosts", "data:text/html,x", "ftp://a.test/", "https://",
        "https://a b.test/", "https://a.test:70000/", "http://1.2.3.4.5/"}) {
    EXPECT_EQ(Spelling(text), "(none)") << text;
  }
  EXPECT_THAT(RefusalOf([] { RequireUrl("https://a.test/" + std::string(kMaxUrlBytes, 'x')); }),
              testing::HasSubstr("longer than"));
}

TEST(Url, TypedAddressesGetAScheme) {
  EXPECT_EQ(WithScheme("example.org/blog"), "https://example.org/blog");
  for (const char* text : {"http://a.test", "mailto:me@a.test", "me@a.test", "3.14", "a word."}) {
    EXPECT_EQ(WithScheme(text), text);
  }
}

RC_GTEST_PROP(Url, ReadsItsOwnSpellingUnchanged, (const std::string& rest)) {
  if (const std::optional<Url> url = ParseUrl("https://a.test/" + rest)) {
    RC_ASSERT(url->host == "a.test");
    RC_ASSERT(Spelling(url->ToString()) == url->ToString());
  }
}

TEST(Publishers, AreSitesOfTheirOwn) {
  const auto site = [](const char* text) { return CatalogSite(RequireUrl(text)); };
  EXPECT_EQ(site("https://www.example.org/a/b"), "example.org");
  EXPECT_EQ(site("https://medium.com/@Name/a-post"), "medium.com/@name");
  EXPECT_EQ(site("https://medium.com/feed/@name"), "medium.com/@name");
  EXPECT_EQ(site("https://www.youtube.com/feeds/videos.xml?channel_id=UC1"),
            "youtube.com/channel/uc1");
  EXPECT_EQ(site("https://www.youtube.com/watch?v=1"), "youtube.com");
  EXPECT_EQ(site("https://www.reddit.com/r/Cricket.rss"), "reddit.com/r/cricket");
  EXPECT_EQ(site("https://tilde.test/~ann/notes"), "tilde.test/~ann");
  EXPECT_EQ(site("http://feeds.feedburner.com/Blog"), "feeds.feedburner.com/blog");
}

TEST(Reach, KnowsPrivateAddressesByTheirSpelling) {
  const auto is_private = [](const std::string& host) {
    return IsPrivateAddress(RequireUrl("http://" + host + "/"));
  };
  for (const char* host :
       {"localhost", "a.localhost", "LOCALHOST.", "router", "nas.local", "0.0.0.0", "127.9.9.9",
        "10.0.0.1", "172.31.0.1", "192.168.1.1", "169.254.0.1", "100.64.0.1", "0300.0250.1.1",
        "[::1]", "[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "[2002:a00:1::]"}) {
    EXPECT_TRUE(is_private(host)) << host;
  }
  for (const char* host :
       {"a.test", "localhost.a.test", "172.32.0.1", "203.0.113.7", "[2001:db8::1]"}) {
    EXPECT_FALSE(is_private(host)) << host;
  }
}

TEST(Reach, OnlyAPrivateAddressLeadsToAnother) {
  const Url outside = RequireUrl("https://a.test/");
  const Url inside = RequireUrl("http://127.0.0.1/");
  EXPECT_FALSE(MayLead(outside, inside));
  EXPECT_TRUE(MayLead(inside, inside));
  EXPECT_TRUE(MayLead(inside, outside));
  EXPECT_TRUE(MayLead(outside, outside));
}

}  // namespace
}  // namespace amble
