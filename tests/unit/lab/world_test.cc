#include "lab/world.h"

#include <gmock/gmock.h>

#include <numeric>

#include "base/error.h"

namespace amble {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

TEST(World, KeepsTheCommonestTagsAndSitesInProportion) {
  const auto taggings = ReadTaggings(
      "user\tsite\ttag\r\n"
      "ann\ta.test\tcats\r\nann\ta.test\tcats\r\nann\ta.test\tcats\r\nann\ta.test\tdogs\r\n"
      "bob\tb.test\tdogs\r\nbob\tb.test\tdogs\r\n\r\nbob\tb.test\teels\r\ncy\tc.test\tcats\r\n");
  const World world = WorldFromTaggings(taggings, {.sites = 2, .topics = 2}, 3, 1);
  EXPECT_THAT(world.coverage,
              UnorderedElementsAre(IsEmpty(), ElementsAre(0.75, 0.25), ElementsAre(0, 1)));
  EXPECT_THAT(world.surfers, ElementsAre(ElementsAre(0.75, 0.25)));
}

TEST(World, NeedsAUserWithEnoughRows) {
  EXPECT_THAT([] { WorldFromTaggings({}, {}, 30, 1); }, ThrowsMessage<Error>(HasSubstr("No user")));
}

TEST(World, GeneratesProfilesThatSumToOne) {
  const World world = GenerateWorld({.sites = 50, .topics = 7, .surfers = 3}, 1);
  EXPECT_EQ(world.Sites(), 50);
  EXPECT_EQ(world.Topics(), 7);
  EXPECT_EQ(world.surfers.size(), 3);
  for (SiteId site = 1; site <= world.Sites(); ++site) {
    const Profile& coverage = world.coverage[site];
    EXPECT_TRUE(world.catalog.Has(site));
    EXPECT_NEAR(std::accumulate(coverage.begin(), coverage.end(), 0.0), 1, 1e-12);
  }
}

}  // namespace
}  // namespace amble
