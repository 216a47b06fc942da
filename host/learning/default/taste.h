#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "learning/default/account.h"
#include "learning/default/evidence.h"
#include "learning/default/outlook.h"
#include "learning/default/shelves.h"

namespace amble::default_learner {

// One person's evidence, laid out over the catalog, and what follows from it.
struct Taste {
  // Leaves out what is not in the catalog. `heard_of` are further sites to list, in order of id.
  Taste(const Shelves& shelves, const Evidence& evidence,
        std::span<const SiteCounts> heard_of = {});

  std::optional<std::size_t> PlaceOf(SiteId site) const;

  // Without friends, only the first two of kAccounts are in play.
  std::size_t Accounts() const { return advised ? kAccounts.size() : kHabits.size(); }
  const Outlook& OutlookOf(const Account& account) const {
    return account.advised && advised ? *advised : alone;
  }

  std::vector<SiteCounts> sites;  // In order of id.
  std::vector<ShelfCounts> rest;  // Each shelf's evidence that belongs to no site.
  Outlook alone;

  // With friends, a second outlook that takes their word.
  Hearsay heard;
  std::optional<Outlook> advised;
};

}  // namespace amble::default_learner
