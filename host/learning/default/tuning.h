#pragma once

#include <cmath>
#include <cstddef>

#include "learning/default/habit.h"

// Every tunable of the default learner; docs/default-learner.md says how they were chosen.
// A "weight" is the number of approvals that a first guess is worth. Pairs are {steady, moody}.
namespace amble::default_learner::tuning {

// First guesses.
inline constexpr PerHabit<double> kLevel{0.12, 1};  // The rate of a typical category.
inline constexpr PerHabit<double> kLevelWeight{4, 20};
inline constexpr PerHabit<double> kShelfWeight{2, 30};
inline constexpr PerHabit<double> kSiteWeight{3.5, 5};
inline constexpr double kUnsortedSiteWeight = 1;  // Unsorted sites differ far more.
inline constexpr double kMoodsWeight = 4;
inline constexpr double kOwnCoverage =
    0.24;  // The share of a site's pages on its category's topic.
inline constexpr double kStrayCoverage = 0.72;
inline constexpr PerHabit<double> kSizePower{0.25, 0.7};  // Larger categories please more people.
inline constexpr double kStraySizePower = 0.9;
inline constexpr double kLargestSize = 6;  // Counted in median categories.
inline constexpr double kListSize = 0.5;
inline constexpr PerHabit<double> kInterestBoost{2, 5};
inline constexpr double kInterestTilt = 1.15;  // Unlike the boost, no evidence outweighs this.

// Feedback.
inline constexpr double kEngagementWorth = 0.8;  // Of an approval, at full engagement.
inline constexpr double kLessSkips = 4;          // What Less like this counts as within its search.
inline constexpr double kLessOfSite = 3;         // It divides the site's rate by one plus this,
inline constexpr double kLessOfShelf = 0.25;     // and the category's by one plus this.
inline constexpr double kWeightToday = 12;       // No category is surer than this on any one day.
inline constexpr double kSurestChance = 0.85;
inline constexpr PerHabit<double> kFirstLeanings{1, 0};
inline constexpr double kMostLeaning = 8;  // Log-odds.

// Forgetting.
inline constexpr double kKeptPerSearch = 0.9995;
inline constexpr double kChangeDepth = 0.7;     // How far a change of taste levels all rates.
inline constexpr double kChangeSurprise = 4.5;  // The log-odds at which one is believed.
inline constexpr double kMostSurprise = 4;      // From one search.
inline constexpr double kKeptAtChange = 0.1;
inline constexpr std::size_t kMostSites = 2000;
inline constexpr std::size_t kMostSitesSinceSurprise = 256;
inline constexpr std::size_t kMostCategories = 256;
inline constexpr std::size_t kMostStrategyEntries = 64;

// Exploring. Optimism is in standard deviations.
inline constexpr double kShelfOptimism = 0.5;
inline constexpr PerHabit<double> kSiteOptimism{0.2, 0};
inline constexpr double kMostNewCredit = 6;  // In pages.
inline constexpr double kNewPull = 0.08;     // The log of the bonus for each new page that is owed.

// What the slider moves.
struct Dial {
  double familiar;
  double middle;
  double adventurous;

  double At(double adventure) const {
    return std::lerp(middle, adventure < 0.5 ? familiar : adventurous, std::abs(2 * adventure - 1));
  }
};
inline constexpr Dial kNewShare{0.03, 0.135, 0.6};
inline constexpr Dial kLeastNewBonus{0.6, 1, 2};
inline constexpr Dial kMostNewBonus{1.2, 5, 20};
inline constexpr Dial kGain{12, 8, 1};
inline constexpr Dial kFloorShare{0.002, 0.01, 0.1};  // Nε

// Friends.
inline constexpr std::size_t kMostFriends = 16;
inline constexpr std::size_t kMostSitesPerFriend = 256;
inline constexpr std::size_t kMostViewsPerSearch = 100;
inline constexpr PerHabit<double> kLikenessAtFirst{0, 0};  // Log-odds.
inline constexpr PerHabit<double> kLikenessPace{0.5, 1};
inline constexpr PerHabit<double> kLeastSiteLikeness{0.2,
                                                     0.7};   // Anyone can tell what a site covers.
inline constexpr PerHabit<double> kMostHeardOfShelf{4, 30};  // The weight of all friends together.
inline constexpr PerHabit<double> kMostHeardOfSite{8, 20};
inline constexpr double kMostHeardOfMoods = 30;
inline constexpr double kMostOfOneFriend = 8;  // The weight of one friend on one site.
inline constexpr PerHabit<double> kFriendShelfWeight{4, 30};
inline constexpr double kMoodsShared = 0.6;

}  // namespace amble::default_learner::tuning
