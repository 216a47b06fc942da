#include "learning/default/today.h"

#include <algorithm>
#include <cmath>

#include "learning/default/odds.h"
#include "learning/default/tuning.h"

namespace amble {
namespace {

double LogLikelihood(double chance, double liked, double skipped) {
  chance = std::min(chance, tuning::kSurestChance);
  return (liked > 0 ? liked * std::log(chance) : 0) + skipped * std::log1p(-chance);
}

}  // namespace

Today::Today(const Shelves& shelves, const Taste& taste, double steadiness, const Search& search)
    : shelves_(shelves), taste_(taste) {
  const std::vector<Page> pages = PagesOf(search);
  steadiness_ = steadiness + FollowSteady(pages) - FollowMoody(pages);
}

double Today::Coverage(ShelfIndex shelf) const {
  return tuning::kOwnCoverage * moods_[shelf] + stray_;
}

std::vector<PerHabit<double>> Today::Promise() const {
  const double steady = ChanceFromLogOdds(steadiness_);
  std::vector<PerHabit<double>> promise(shelves_.Size());
  for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
    const double tilt = shelves_[shelf].ticked ? tuning::kInterestTilt : 1;
    const Guess rate{rates_[shelf].mean, taste_.shelves[shelf].rate[kSteady].weight};
    promise[shelf] = {
        tilt * steady * rate.Hope(tuning::kShelfOptimism),
        tilt * (1 - steady) * taste_.shelves[shelf].rate[kMoody].mean * Coverage(shelf)};
  }
  return promise;
}

double Today::Surprise() const {
  double moody_ratio = 0;
  for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
    const double levelled = shelves_[shelf].mood_share / taste_.shelves[shelf].mood_share;
    moody_ratio += moods_[shelf] * std::lerp(1, levelled, tuning::kChangeDepth);
  }
  const double steady = ChanceFromLogOdds(steadiness_);
  // One search, however long, may be an off day rather than a change.
  const double steady_ratio = std::exp(std::clamp(steady_surprise_, -20.0, tuning::kMostSurprise));
  return std::log(steady * steady_ratio + (1 - steady) * moody_ratio);
}

std::vector<Today::Page> Today::PagesOf(const Search& search) const {
  std::vector<Page> pages;
  for (const View& view : search.views) {
    const auto shelf = shelves_.OfSite(view.site);
    if (!shelf) continue;
    const double liked = Liking(view);
    const double skipped = view.verdict == Verdict::kLess ? tuning::kLessSkips : 1 - liked;
    Page& page = pages.emplace_back(Page{*shelf, liked, skipped, {1, 1}});
    if (const SiteTaste* site = taste_.Find(view.site)) {
      for (const Habit habit : kHabits) page.factor[habit] = site->factor[habit].mean;
    }
  }
  return pages;
}

double Today::FollowSteady(const std::vector<Page>& pages) {
  rates_.reserve(shelves_.Size());
  for (const ShelfTaste& shelf : taste_.shelves) {
    const Guess& rate = shelf.rate[kSteady];
    rates_.push_back({rate.mean, 1 / (1 / rate.weight + 1 / tuning::kWeightToday)});
  }
  double total = 0;
  for (const Page& page : pages) {
    Guess& rate = rates_[page.shelf];
    const double chance = rate.mean * page.factor[kSteady];
    const double levelled = std::lerp(chance, taste_.level[kSteady], tuning::kChangeDepth);
    const double likelihood = LogLikelihood(chance, page.liked, page.skipped);
    total += likelihood;
    steady_surprise_ += LogLikelihood(levelled, page.liked, page.skipped) - likelihood;
    rate = rate.After({page.liked, (page.liked + page.skipped) * page.factor[kSteady]});
  }
  return total;
}

// A page bears on every topic, but on all save its own only through the small stray coverage. Those
// terms sum in closed form, so the work is pages plus topics, not pages times topics.
double Today::FollowMoody(const std::vector<Page>& pages) {
  if (shelves_.Size() == 0) return 0;
  std::vector<double> logs(shelves_.Size());
  double common = 0;
  Count strays;
  for (const Page& page : pages) {
    const Shelf& shelf = shelves_[page.shelf];
    const double reach = taste_.shelves[page.shelf].rate[kMoody].mean * page.factor[kMoody];
    const double log_reach = page.liked > 0 ? std::log(reach) : 0;
    common += page.liked * log_reach;
    strays.Add({page.liked, page.skipped * reach});
    const double as_stray =
        page.liked * (log_reach + shelf.log_stray) - page.skipped * reach * shelf.stray;
    const double chance = reach * (tuning::kOwnCoverage + shelf.stray);
    logs[page.shelf] += LogLikelihood(chance, page.liked, page.skipped) - as_stray;
  }
  for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
    logs[shelf] += strays.liked * shelves_[shelf].log_stray - strays.tries * shelves_[shelf].stray;
  }

  const double largest = std::ranges::max(logs);
  double total = 0;
  moods_.resize(shelves_.Size());
  for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
    moods_[shelf] = taste_.shelves[shelf].mood_share * std::exp(logs[shelf] - largest);
    total += moods_[shelf];
  }
  for (ShelfIndex shelf = 0; shelf < shelves_.Size(); ++shelf) {
    moods_[shelf] /= total;
    stray_ += moods_[shelf] * shelves_[shelf].stray;
  }
  return common + largest + std::log(total);
}

}  // namespace amble
