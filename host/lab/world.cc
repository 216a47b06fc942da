#include "lab/world.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "base/error.h"

namespace amble {
namespace {

using Numbering = std::unordered_map<std::string_view, std::size_t>;
using TaggingRows = std::vector<const Tagging*>;

// Numbers the `most` commonest values of a column, and drops the rows that have another.
Numbering KeepCommonest(TaggingRows& rows, std::string Tagging::*column, std::size_t most) {
  Numbering counts;
  std::vector<std::string_view> names;
  for (const Tagging* row : rows) {
    if (counts[row->*column]++ == 0) names.emplace_back(row->*column);
  }
  std::ranges::stable_sort(names, std::greater(), [&](auto name) { return counts[name]; });
  names.resize(std::min(most, names.size()));

  Numbering numbers;
  for (const std::string_view name : names) numbers.emplace(name, numbers.size());
  std::erase_if(rows, [&](const Tagging* row) { return !numbers.contains(row->*column); });
  return numbers;
}

double TotalOf(const Profile& counts) { return std::accumulate(counts.begin(), counts.end(), 0.0); }

Profile InProportion(Profile counts) {
  const double total = TotalOf(counts);
  for (double& count : counts) count /= total;
  return counts;
}

// A directory files a site after a glance, so under the commonest topic of just three posts.
CategoryId FileAtAGlance(const Profile& coverage, Rng& rng) {
  std::discrete_distribution<std::size_t> post(coverage.begin(), coverage.end());
  const std::array topics{post(rng), post(rng), post(rng)};
  return CategoryOfTopic(topics[1] == topics[2] ? topics[1] : topics[0]);
}

void AddSites(World& world, std::vector<Profile> sites, Rng& rng) {
  std::ranges::shuffle(sites, rng);  // An id must say nothing about its site.
  world.coverage.emplace_back();
  world.catalog.category.push_back(0);
  for (Profile& counts : sites) {
    world.catalog.category.push_back(FileAtAGlance(counts, rng));
    world.coverage.push_back(InProportion(std::move(counts)));
  }
}

// Picks a home topic, then draws from a Dirichlet distribution that leans to it and its neighbours.
Profile GenerateProfile(const Profile& popularity, double focus, double spread, Rng& rng) {
  constexpr std::size_t kTopicsPerField = 5;
  const std::size_t fields = (popularity.size() + kTopicsPerField - 1) / kTopicsPerField;
  const std::size_t home =
      std::discrete_distribution<std::size_t>(popularity.begin(), popularity.end())(rng);
  Profile profile;
  for (std::size_t topic = 0; topic < popularity.size(); ++topic) {
    const double related = topic % fields == home % fields ? spread / 2 / kTopicsPerField : 0;
    const double shape = spread / 2 * popularity[topic] + related + (topic == home ? focus : 0);
    profile.push_back(std::gamma_distribution<>(shape)(rng));
  }
  return InProportion(std::move(profile));
}

}  // namespace

World WorldFromTaggings(const std::vector<Tagging>& taggings, const WorldSize& size,
                        std::size_t least_taggings, std::uint64_t seed) {
  TaggingRows rows;
  for (const Tagging& tagging : taggings) rows.push_back(&tagging);
  KeepCommonest(rows, &Tagging::tag, size.topics);
  const Numbering sites = KeepCommonest(rows, &Tagging::site, size.sites);
  // Numbered again, since the remaining sites may never use some of the tags.
  const Numbering topics = KeepCommonest(rows, &Tagging::tag, size.topics);
  const Numbering users = KeepCommonest(rows, &Tagging::user, rows.size());

  std::vector<Profile> by_site(sites.size(), Profile(topics.size()));
  std::vector<Profile> by_user(users.size(), Profile(topics.size()));
  for (const Tagging* row : rows) {
    const std::size_t topic = topics.at(row->tag);
    ++by_site[sites.at(row->site)][topic];
    ++by_user[users.at(row->user)][topic];
  }
  std::erase_if(by_user, [&](const Profile& counts) {
    return TotalOf(counts) < static_cast<double>(least_taggings);
  });
  if (by_user.empty()) {
    throw Error(ErrorCode::kBadFile, "No user in the tag file has " +
                                         std::to_string(least_taggings) + " rows on these sites.");
  }

  Rng rng(seed);
  World world;
  AddSites(world, std::move(by_site), rng);
  std::ranges::shuffle(by_user, rng);
  by_user.resize(std::min(size.surfers, by_user.size()));
  for (Profile& counts : by_user) world.surfers.push_back(InProportion(std::move(counts)));
  return world;
}

World GenerateWorld(const WorldSize& size, std::uint64_t seed) {
  if (size.sites == 0 || size.topics == 0 || size.surfers == 0) {
    throw Error(ErrorCode::kBadValue, "A world needs at least one site, topic and surfer.");
  }
  Profile popularity;
  for (std::size_t rank = 1; rank <= size.topics; ++rank) {
    popularity.push_back(std::pow(rank, -0.7));
  }
  popularity = InProportion(std::move(popularity));

  Rng rng(seed);
  World world;
  std::vector<Profile> sites(size.sites);
  std::ranges::generate(sites, [&] { return GenerateProfile(popularity, 2, 3, rng); });
  AddSites(world, std::move(sites), rng);
  world.surfers.resize(size.surfers);
  std::ranges::generate(world.surfers, [&] { return GenerateProfile(popularity, 1.5, 6, rng); });
  return world;
}

}  // namespace amble
