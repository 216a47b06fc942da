#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "learning/types.h"

namespace amble {

// The rating functions R(Y) on offer; each meets Assumption 1 of the surfing paper.
enum class Rating {
  kInverseSquare,  // 1/Y²
  kGeometric,      // 0.9^(Y-1)
  kLinear,         // falls evenly from 1 at Y = 1 to 0 at Y = 31
};

struct PaperSettings {
  std::optional<double> gain;  // Without a value, 1/k.
  double floor = 1e-4;
  Rating rating = Rating::kInverseSquare;
  bool over_categories = false;
};

struct AmbleSettings {
  double adventure = 0.5;  // 0 is Familiar, 1 is Adventurous.
  std::vector<CategoryId> interests;
};

enum class Reason {
  kChance,         // Nothing is known yet, or the floor gave it its turn.
  kStrategy,       // Drawn from the paper's x.
  kInterest,       // Its category was ticked.
  kLikedSite,      // The user approved or dwelt on this site before.
  kLikedCategory,  // The user approved others of its category.
  kFriends,        // Like-minded friends approved it.
  kNewSite,        // A promising site that has not been shown yet.
  kChangeOfTopic,  // The skips of this search suggest another mood.
};

struct Pick {
  SiteId site = 0;
  Reason reason = Reason::kChance;
};

// Learning is deterministic, and a learner made from Save() behaves bit for bit like the one that
// saved. Undo, forget and restarts all rest on that.
class Learner {
 public:
  virtual ~Learner() = default;

  // The page after those in `so_far`, or nothing when every site is excluded. With nothing shown
  // and nothing excluded, this is a draw from Strategy().
  virtual std::optional<Pick> Next(const Search& so_far, const Exclusions& exclusions,
                                   Rng& rng) = 0;

  // Takes in a search that ended, approved or abandoned. It may name sites outside the catalog.
  virtual void Learn(const Search& search) = 0;

  // x, indexed by SiteId: it sums to one, and is positive just where the catalog has a site.
  virtual std::vector<double> Strategy() const = 0;
  virtual double ChanceOf(SiteId site) const = 0;

  // What a first page is drawn from under these exclusions; all zeros if they leave no site.
  virtual std::vector<double> StrategyWithout(const Exclusions& exclusions) const = 0;

  // Its size follows the sites with feedback, not the catalog or the length of the history.
  virtual Cells Save() const = 0;
};

// `state` is empty or an earlier Save(), perhaps over another catalog or other settings. `circle`
// is empty or what the user's circles add: see learning/friends.h and learning/community.h.
// `catalog` may be empty, and must outlive the learner.
std::unique_ptr<Learner> MakeAmbleLearner(const Catalog& catalog, const AmbleSettings& settings,
                                          const Cells& state, const Cells& circle);
std::unique_ptr<Learner> MakePaperLearner(const Catalog& catalog, const PaperSettings& settings,
                                          const Cells& state, const Cells& circle);

}  // namespace amble
