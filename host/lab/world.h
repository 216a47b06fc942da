#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lab/tag_file.h"
#include "learning/types.h"

namespace amble {

// One number for each topic; they sum to one.
using Profile = std::vector<double>;

// A web and its surfers. A learner is shown the catalog and nothing else.
struct World {
  // The paper's p, indexed by SiteId, so the sites start at 1 and entry 0 is empty.
  std::vector<Profile> coverage;
  // The paper's d, one for each surfer.
  std::vector<Profile> surfers;
  Catalog catalog;

  std::size_t Sites() const { return coverage.size() - 1; }
  std::size_t Topics() const { return coverage.back().size(); }
};

// The category that a directory gives to the sites it files under `topic`.
constexpr CategoryId CategoryOfTopic(std::size_t topic) {
  return kListUnsorted + 1 + static_cast<CategoryId>(topic);
}

// Upper limits: a tag file may hold fewer of each.
struct WorldSize {
  std::size_t sites = 2000;
  std::size_t topics = 40;
  std::size_t surfers = 32;
};

// Section VII-A of the surfing paper: keeps the commonest tags, then the sites most tagged with
// them, and takes p and d in proportion to the counts. The surfers are a random sample of the users
// with at least `least_taggings` rows left. Throws Error if there is no such user.
World WorldFromTaggings(const std::vector<Tagging>& taggings, const WorldSize& size,
                        std::size_t least_taggings, std::uint64_t seed);

// A made-up world in which some topics are far more popular than others, and related ones tend to
// share sites and surfers.
World GenerateWorld(const WorldSize& size, std::uint64_t seed);

}  // namespace amble
