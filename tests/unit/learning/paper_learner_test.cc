#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <cmath>
#include <limits>

#include "learning/community.h"
#include "learning/learner.h"
#include "learning/projection.h"
#include "learning/rating.h"

namespace amble {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Search ApprovedAt(SiteId site, std::size_t length) {
  Search search{.views = std::vector<View>(length, {.site = site})};
  search.views.back().verdict = Verdict::kApproved;
  return search;
}

// Ids below 30, with gaps; site 1 is always there.
Catalog AnyPaperCatalog() {
  Catalog catalog{*rc::gen::container<std::vector<CategoryId>>(30, rc::gen::inRange(0U, 6U))};
  catalog.category[0] = 0;
  catalog.category[1] = 3;
  return catalog;
}

PaperSettings AnyPaperSettings() {
  return {.gain = *rc::gen::element<std::optional<double>>(std::nullopt, 0.002, 100.0),
          .floor = *rc::gen::element(1e-6, 0.001, 0.9),
          .rating = *rc::gen::element(Rating::kInverseSquare, Rating::kGeometric, Rating::kLinear),
          .over_categories = *rc::gen::arbitrary<bool>()};
}

Search AnyApproval() { return ApprovedAt(*rc::gen::inRange(1, 35), *rc::gen::inRange(1, 40)); }

Cells AnyCircleCells() {
  Community community;
  for (int day = *rc::gen::inRange(0, 6); day > 0; --day) {
    community.Step(std::vector<MemberDay>{{{*rc::gen::inRange(1U, 35U), 3, 0.5}}});
  }
  return community.Save();
}

std::unique_ptr<Learner> TaughtPaperLearner(const Catalog& catalog, const PaperSettings& settings,
                                            const Cells& circle) {
  auto learner = MakePaperLearner(catalog, settings, {}, circle);
  for (int day = *rc::gen::inRange(0, 20); day > 0; --day) learner->Learn(AnyApproval());
  return learner;
}

void AssertInDomain(const Learner& learner, const Catalog& catalog, const PaperSettings& settings) {
  const std::vector<double> strategy = learner.Strategy();
  const auto sites = catalog.category.size() - std::ranges::count(catalog.category, 0);
  const double floor = settings.over_categories ? 0 : FloorInForce(settings.floor, sites);
  double sum = 0;
  for (SiteId site = 0; site < strategy.size(); ++site) {
    RC_ASSERT(strategy[site] == learner.ChanceOf(site));
    RC_ASSERT((strategy[site] > 0) == catalog.Has(site));
    RC_ASSERT(!catalog.Has(site) || strategy[site] >= floor);
    sum += strategy[site];
  }
  RC_ASSERT(std::abs(sum - 1) < 1e-10);
}

RC_GTEST_PROP(PaperLearner, FollowsEquationFourWrittenOutInFull, ()) {
  // Three categories of two sites each.
  const Catalog catalog{{0, 3, 3, 4, 4, 5, 5}};
  const PaperSettings settings = AnyPaperSettings();
  const SiteId group_size = settings.over_categories ? 2 : 1;
  const auto learner = MakePaperLearner(catalog, settings, {}, {});
  std::vector<Block> x(6 / group_size, {.value = group_size / 6.0});
  for (int k = 1; k <= 10; ++k) {
    const SiteId site = *rc::gen::inRange(1, 7);
    const std::size_t y = *rc::gen::inRange(1, 9);
    double& approved = x[(site - 1) / group_size].value;
    approved += settings.gain.value_or(1.0 / k) * static_cast<double>(y) *
                (Rate(settings.rating, y) - Rate(settings.rating, y + 1)) / approved;
    Project(x, FloorInForce(settings.floor, x.size()));
    learner->Learn(ApprovedAt(site, y));
    for (SiteId other = 1; other <= 6; ++other) {
      const double expected = x[(other - 1) / group_size].value / group_size;
      RC_ASSERT(std::abs(learner->ChanceOf(other) - expected) < 1e-9);
    }
  }
}

RC_GTEST_PROP(PaperLearner, GoesOnBitForBitFromASave, ()) {
  const Catalog catalog = AnyPaperCatalog();
  const PaperSettings settings = AnyPaperSettings();
  const Cells circle = AnyCircleCells();
  const auto first = TaughtPaperLearner(catalog, settings, circle);
  const auto second = MakePaperLearner(catalog, settings, first->Save(), circle);
  RC_ASSERT(first->Strategy() == second->Strategy());

  const Search search = AnyApproval();
  first->Learn(search);
  second->Learn(search);
  RC_ASSERT(first->Save() == second->Save());
  Rng first_rng(1);
  Rng second_rng(1);
  RC_ASSERT(first->Next({}, {}, first_rng).value_or(Pick{}).site ==
            second->Next({}, {}, second_rng).value_or(Pick{}).site);
}

RC_GTEST_PROP(PaperLearner, StaysInTheDomainAsSitesAndSettingsChange, ()) {
  const Catalog earlier = AnyPaperCatalog();
  const Cells state = TaughtPaperLearner(earlier, AnyPaperSettings(), {})->Save();
  const Catalog catalog = AnyPaperCatalog();
  const PaperSettings settings = AnyPaperSettings();
  const auto learner = MakePaperLearner(catalog, settings, state, AnyCircleCells());
  AssertInDomain(*learner, catalog, settings);
  learner->Learn(AnyApproval());
  AssertInDomain(*learner, catalog, settings);
}

RC_GTEST_PROP(PaperLearner, MakesAValidStrategyOfDamagedCells, ()) {
  const Catalog catalog = AnyPaperCatalog();
  const PaperSettings settings = AnyPaperSettings();
  Cells state = TaughtPaperLearner(catalog, settings, {})->Save();
  Cells circle = AnyCircleCells();
  for (Cells* cells : {&state, &circle}) {
    std::erase_if(*cells, [](const Cell&) { return *rc::gen::inRange(0, 5) == 0; });
    for (Cell& cell : *cells) {
      cell.site = *rc::gen::element(cell.site, cell.site, 0U, 1U, 4'000'000'000U);
      cell.category = *rc::gen::element(cell.category, 3U, 4'000'000'000U);
      cell.value = *rc::gen::element(cell.value, 0.0, 1.0, -1.0, 5e-324, 1e308, std::nan(""),
                                     std::numeric_limits<double>::infinity());
    }
  }
  const auto learner = MakePaperLearner(catalog, settings, state, circle);
  AssertInDomain(*learner, catalog, settings);
  learner->Learn(AnyApproval());
  AssertInDomain(*learner, catalog, settings);
}

TEST(PaperLearner, StepsOnlyOnAnApprovalOfADrawnSite) {
  const Catalog catalog{{0, 3, 3}};
  const auto learner = MakePaperLearner(catalog, {}, {}, {});
  learner->Learn({.views = {{.site = 1}, {.site = 2, .verdict = Verdict::kLess}}});
  learner->Learn({.views = {{.site = 1, .verdict = Verdict::kApproved}}, .found_alone = true});
  learner->Learn(ApprovedAt(9, 1));
  EXPECT_THAT(learner->Save(), testing::IsEmpty());

  // Y is 1 however many pages followed: x grows by 0.75 / 0.5, which reaches the corner.
  learner->Learn({.views = {{.site = 1, .verdict = Verdict::kApproved}, {.site = 2}, {.site = 2}}});
  EXPECT_DOUBLE_EQ(learner->ChanceOf(2), 1e-4);
}

TEST(PaperLearner, DrawsFromTheStrategyGivenTheExclusions) {
  const Catalog catalog{{0, 3, 3, 3, 3, 4, 4, 5}};
  const auto learner = MakePaperLearner(catalog, {.gain = 0.03}, {}, {});
  for (const SiteId site : {1, 2, 5}) learner->Learn(ApprovedAt(site, 1));
  const Exclusions exclusions{.sites = {2, 3, 99}, .categories = {4}};
  std::vector<double> expected(8);
  const double left = learner->ChanceOf(1) + learner->ChanceOf(4) + learner->ChanceOf(7);
  for (const SiteId site : {1, 4, 7}) expected[site] = learner->ChanceOf(site) / left;

  constexpr int kDraws = 10'000;
  std::vector<double> drawn(8);
  Rng rng(1);
  for (int i = 0; i < kDraws; ++i) {
    drawn[learner->Next({}, exclusions, rng).value_or(Pick{}).site] += 1.0 / kDraws;
  }
  EXPECT_THAT(drawn, Pointwise(DoubleNear(0.015), expected));
  EXPECT_FALSE(learner->Next({}, {.sites = {7}, .categories = {3, 4}}, rng));
}

TEST(PaperLearner, HasNothingToShowFromAnEmptyCatalog) {
  const Catalog catalog;
  Rng rng(1);
  EXPECT_FALSE(MakePaperLearner(catalog, {}, {}, {})->Next({}, {}, rng));
}

TEST(PaperLearner, SavesOnlyWhatWasApproved) {
  Catalog catalog{std::vector<CategoryId>(400'000, 3)};
  catalog.category[0] = 0;
  const auto learner = MakePaperLearner(catalog, {.gain = 1e-9}, {}, {});
  for (SiteId site = 1; site <= 10; ++site) learner->Learn(ApprovedAt(site, 1));
  EXPECT_EQ(learner->Save().size(), 12);
}

// Lemma 4. Under a tiny gain x stays put, so its drift is the mean gradient, less the projection's
// common shift.
TEST(PaperLearner, StepsAlongAnUnbiasedGradient) {
  constexpr std::array kInterests{0.7, 0.3};
  constexpr std::array<std::array<double, 2>, 3> kCovers{{{0.8, 0.1}, {0.2, 0.9}, {0.1, 0.0}}};
  constexpr double kGain = 1e-9;
  constexpr int kDays = 20'000;
  const Catalog catalog{{0, 3, 3, 3}};
  const auto tilted = MakePaperLearner(catalog, {.gain = 0.1}, {}, {});
  tilted->Learn(ApprovedAt(2, 1));
  const auto learner = MakePaperLearner(catalog, {.gain = kGain}, tilted->Save(), {});

  Rng rng(1);
  for (int day = 0; day < kDays; ++day) {
    const std::size_t topic = std::bernoulli_distribution(kInterests[1])(rng);
    for (std::size_t length = 1;; ++length) {
      const SiteId site = learner->Next({}, {}, rng).value_or(Pick{}).site;
      if (!std::bernoulli_distribution(kCovers.at(site - 1)[topic])(rng)) continue;
      learner->Learn(ApprovedAt(site, length));
      break;
    }
  }

  std::array<double, 3> gradient{};
  for (std::size_t topic = 0; topic < 2; ++topic) {
    double rho = 0;
    for (SiteId w = 0; w < 3; ++w) rho += kCovers[w][topic] * tilted->ChanceOf(w + 1);
    const double slope = ExpectRating(Rating::kInverseSquare, rho).slope;
    for (SiteId w = 0; w < 3; ++w) gradient[w] += kInterests[topic] * kCovers[w][topic] * slope;
  }
  const double shift = (gradient[0] + gradient[1] + gradient[2]) / 3;
  for (SiteId w = 0; w < 3; ++w) {
    const double drift = (learner->ChanceOf(w + 1) - tilted->ChanceOf(w + 1)) / (kGain * kDays);
    EXPECT_NEAR(drift, gradient[w] - shift, 0.015);
  }
}

}  // namespace
}  // namespace amble
