#include "app/ambling/drawing.h"

#include <algorithm>
#include <random>

namespace amble {
namespace {

// The newest unseen post has this chance, and each older one this share of what is left.
constexpr double kNewestPostChance = 0.25;

Exclusions StandingExclusions(Core& core, Millis now) {
  const auto resting = RestingSites(core.db(), now);
  return {{resting.begin(), resting.end()}, core.inputs().closed_categories()};
}

bool IsOpen(const Catalog& catalog, const Exclusions& exclusions, SiteId site) {
  return catalog.Has(site) && !exclusions.sites.contains(site) &&
         !exclusions.categories.contains(catalog.category[site]);
}

// Goes on from a search as if each page were skipped, storing nothing.
class SearchAhead {
 public:
  SearchAhead(Core& core, const std::optional<StoredSearch>& search, Millis now)
      : so_far_(search ? ReadSearch(core.db(), *search) : Search()),
        seed_(search ? search->seed : core.rng()()),
        exclusions_(StandingExclusions(core, now)),
        // The paper's learner draws every page independently.
        avoids_repeats_(core.settings().learner != LearnerKind::kPaper),
        learner_(core.learner()) {
    if (!avoids_repeats_) return;
    for (const SiteId site : SitesSpentToday(core.db(), now)) exclusions_.sites.insert(site);
    for (const View& view : so_far_.views) exclusions_.sites.insert(view.site);
  }

  std::optional<Pick> Step() {
    Rng rng(seed_ + so_far_.views.size());
    const auto pick = learner_.Next(so_far_, exclusions_, rng);
    if (pick) so_far_.views.push_back({pick->site});
    if (pick && avoids_repeats_) exclusions_.sites.insert(pick->site);
    return pick;
  }

 private:
  Search so_far_;
  std::uint64_t seed_;
  Exclusions exclusions_;
  bool avoids_repeats_;
  Learner& learner_;
};

std::optional<Post> DrawUnseenPost(Core& core, SiteId site) {
  const std::vector<Post> posts = UnseenPosts(core.db(), site);
  if (posts.empty()) return std::nullopt;
  return posts[std::geometric_distribution<std::size_t>(kNewestPostChance)(core.rng()) %
               posts.size()];
}

// When the learner has no site left, the one that has waited longest comes round again.
std::optional<Draw> DrawLeftOver(Core& core, const Exclusions& standing, Millis since) {
  const Catalog& catalog = core.inputs().catalog();
  for (const SiteId id : SitesByLastShown(core.db(), since)) {
    if (!IsOpen(catalog, standing, id)) continue;
    const Site site = FindSite(core.db(), id).value();
    if (const auto post = DrawUnseenPost(core, id)) return Draw{site, *post, Reason::kChance};
    return Draw{site, OldestSeenPage(core.db(), id).value_or(Post{site.url, site.title})};
  }
  return std::nullopt;
}

[[noreturn]] void ExplainNothingToShow(Inputs& inputs) {
  const auto& categories = inputs.catalog().category;
  const auto any_site = [&](auto is_wanted) {
    return std::ranges::any_of(categories, [&](CategoryId id) { return id != 0 && is_wanted(id); });
  };
  const char* cause = "Every site failed to load lately and is resting. Try again in half an hour.";
  if (!any_site([](CategoryId) { return true; })) {
    cause = inputs.settings().languages.empty()
                ? "The catalog is empty. Add the starter sites or import a list."
                : "The catalog has no site in your languages. Add sites or allow more languages.";
  } else if (!any_site([&](CategoryId id) { return !inputs.closed_categories().contains(id); })) {
    cause = "The chosen categories have no sites. Allow more categories in the settings.";
  }
  throw Error(ErrorCode::kEmptyCatalog, cause);
}

}  // namespace

bool HasLapsed(const StoredSearch& search, Millis now) {
  return std::abs(now - search.last_at) > kSearchPatience;
}

Draw DrawPage(Core& core, const std::optional<StoredSearch>& search, Millis now) {
  Database& db = core.db();
  SearchAhead ahead(core, search, now);
  if (const auto pick = ahead.Step()) {
    const Site site = FindSite(db, pick->site).value();
    return {site, DrawUnseenPost(core, site.id).value_or(Post{site.url, site.title}), pick->reason,
            core.learner().ChanceOf(site.id)};
  }
  if (auto draw = DrawLeftOver(core, StandingExclusions(core, now), StartOfUtcDay(now) - kDay)) {
    return *draw;
  }
  ExplainNothingToShow(core.inputs());
}

std::vector<SiteId> UpcomingSites(Core& core, std::size_t count, Millis now) {
  std::vector<SiteId> sites;
  const auto search = SearchInProgress(core.db());
  if (!search) return sites;
  for (SearchAhead ahead(core, search, now); sites.size() < count;) {
    const auto pick = ahead.Step();
    if (!pick) break;
    sites.push_back(pick->site);
  }
  return sites;
}

std::unique_ptr<Learner> LearnerForNewSearch(Core& core, Millis now) {
  const Cells state = core.learner().Save();
  auto learner = core.inputs().MakeLearner(state);
  if (const auto search = SearchInProgress(core.db()); search && HasLapsed(*search, now)) {
    learner->Learn(ReadSearch(core.db(), *search));
  }
  return learner;
}

std::vector<double> FirstPageChances(Core& core, const Learner& learner, Millis now) {
  std::vector<double> chances =
      learner.StrategyWithout(StandingExclusions(core, StartOfUtcDay(now) + kDay));
  chances.resize(core.inputs().catalog().category.size());
  return chances;
}

std::vector<double> FirstPageChances(Core& core, Millis now) {
  return FirstPageChances(core, *LearnerForNewSearch(core, now), now);
}

}  // namespace amble
