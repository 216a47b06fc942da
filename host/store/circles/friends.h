#pragma once

#include <string>
#include <vector>

#include "circle/record.h"
#include "store/catalog/sites.h"
#include "store/circles/circles.h"
#include "store/trust/sites.h"

namespace amble {

// What friends' records add to trust, search and the catalog.

// The other members of the user's circles of friends, but for the muted.
std::vector<MemberId> HeardFriends(Database& db);
void SetLikeness(Database& db, MemberId member, double likeness);

// Each friend's best day with the site.
std::vector<double> FriendsScores(Database& db, std::string_view site);

struct FriendsPage {
  PageMatch match;
  int friends = 0;
};

// As MatchPages. Leaves out the sites that the user has blocked.
std::vector<FriendsPage> MatchFriendsPages(Database& db, const std::vector<std::string>& words);

// The addresses among a friend's latest pages whose sites are not the user's own, newest first.
std::vector<std::string> PagesOnOtherSites(Database& db, MemberId member, std::size_t latest);

// Makes these the sites that friends add to the catalog. One that the user has removed stays out,
// and one that Next has shown or the user has blocked stays in.
void OfferFriendsSites(Database& db, const std::vector<Site>& sites);
bool IsFromFriends(Database& db, SiteId site);

}  // namespace amble
