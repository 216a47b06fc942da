#pragma once

#include <span>
#include <vector>

#include "learning/types.h"

namespace amble {

struct Friend {
  std::vector<Search> searches;  // Oldest first.
};

struct FriendsDigest {
  // The `circle` argument of MakeAmbleLearner. Its size is bounded, however many friends there are.
  Cells cells;
  // For each friend, how well their feedback predicts this user's, 0 to 1.
  std::vector<double> likeness;
};

// Only this many of anyone's latest searches are read, which also bounds one member's influence.
inline constexpr std::size_t kSearchesPerFriend = 200;

// Boils friends' searches down to what the default learner needs. `own` is oldest first.
FriendsDigest DigestFriends(const Catalog& catalog, std::span<const Search> own,
                            std::span<const Friend> friends);

}  // namespace amble
