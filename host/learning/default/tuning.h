#pragma once

#include <cmath>
#include <cstddef>

#include "learning/default/habit.h"

// Every tunable of the default learner; docs/default-learner.md says how they were chosen.
// A "weight" is the number of approvals that a guess is worth. Pairs are {steady, moody}.
namespace amble::default_learner::tuning {

// First guesses.
inline constexpr PerHabit<double> kLevel{0.1, 1};  // The rate of a typical category.
inline constexpr PerHabit<double> kLevelWeight{12, 15};
inline constexpr PerHabit<double> kShelfWeight{1.3, 20};
inline constexpr PerHabit<double> kSiteWeight{6.5, 4};
inline constexpr double kUnsortedSiteWeight = 1;  // Unsorted sites differ far more.
inline constexpr double kMoodsWeight = 4;
inline constexpr double kOwnCoverage = 0.3;     // A site's pages on its category's topic,
inline constexpr double kStrayCoverage = 0.72;  // and on whatever is popular.
inline constexpr double kSurestChance = 0.85;

// What a category's size, counted in median categories, says of its popularity.
inline constexpr PerHabit<double> kSizePower{0.5, 0.8};
inline constexpr double kStraySizePower = 0.95;
inline constexpr double kLargestSize = 6;
inline constexpr double kListSize = 0.5;

// Ticked interests.
inline constexpr PerHabit<double> kInterestBoost{2, 5};
inline constexpr double kInterestTilt = 1.15;  // Unlike the boost, no evidence outweighs this.

// Feedback.
inline constexpr double kEngagementWorth = 0.8;  // Of an approval, at full engagement.
inline constexpr double kLessSkips = 4;          // Less like this counts as so many skips,
inline constexpr double kLessOfSite = 3;         // divides the site's rate by one plus this,
inline constexpr double kLessOfShelf = 0.25;     // and the category's by one plus this.
inline constexpr double kWeightToday = 50;       // No category is surer than this on any one day.

// Leanings, as log-odds.
inline constexpr double kFirstSteadyLeaning = 1;
inline constexpr double kFirstAdvisedLeaning = 0.2;
inline constexpr PerHabit<double> kMostLeaning{5.5, 10};
inline constexpr double kMostAdvisedLeaning = 6;

// Forgetting.
inline constexpr double kKeptPerSearch = 0.9995;
inline constexpr double kChangeDepth = 0.5;     // How far a change of taste levels all rates.
inline constexpr double kChangeSurprise = 3.5;  // The log-odds at which one is believed.
inline constexpr double kMostSurprise = 3.4;    // From one search.
inline constexpr double kKeptAtChange = 0.09;
inline constexpr std::size_t kMostSites = 2000;
inline constexpr std::size_t kMostSitesSinceSurprise = 256;
inline constexpr std::size_t kMostCategories = 256;
inline constexpr std::size_t kMostStrategyEntries = 64;

// Exploring.
inline constexpr double kLeastFavourite = 0.8;  // Its rate, as a share of its category's.
inline constexpr double kFavouriteLevel = 2;    // More approvals make a favourite little likelier.
inline constexpr double kShelfOptimism = 1.1;   // In standard deviations.
inline constexpr PerHabit<double> kSiteOptimism{0.7, 0};
inline constexpr double kNewPull = 0.04;      // The log of the bonus for each new page owed.
inline constexpr double kSurplusKept = 0.94;  // Per search.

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
inline constexpr Dial kGain{14, 10, 1};
inline constexpr Dial kFavouritesShare{0.3, 0.2, 0.1};
inline constexpr Dial kFloorShare{0.002, 0.01, 0.1};  // Nε

// Friends.
inline constexpr std::size_t kMostFriends = 16;
inline constexpr std::size_t kMostSitesPerFriend = 256;
inline constexpr std::size_t kMostViewsPerSearch = 100;
inline constexpr PerHabit<double> kLikenessPace{1, 1};
inline constexpr double kMoodsShared = 0.6;               // Of even a like-minded friend's.
inline constexpr PerHabit<double> kLeastTrust{0.2, 0.7};  // In an unlike friend's word on a site.
inline constexpr double kMoodsStretch = 0.8;
inline constexpr double kHabitShared = 0.7;  // Of friends' leaning, by a newcomer.
inline constexpr double kDoubtOfSite = 0.35;
inline constexpr double kDoubtOfShelf = 0.12;
// The most weight that one friend can have, and that all of them can.
inline constexpr double kOneFriendOnSite = 8;
inline constexpr PerHabit<double> kOneFriendOnShelf{4, 30};
inline constexpr PerHabit<double> kMostHeardOfSite{8, 20};
inline constexpr PerHabit<double> kMostHeardOfShelf{4, 30};
inline constexpr double kMostHeardOfMoods = 30;

}  // namespace amble::default_learner::tuning
