#include "learning/default/choices.h"

#include <algorithm>

#include <random>
#include <span>

#include "learning/default/tuning.h"

namespace amble::default_learner {

Choices::Choices(const Shelves& shelves, const Taste& taste, double bonus) : shelves_(&shelves) {
  choices_.reserve(taste.sites.size() + shelves.Size());
  for (const SiteCounts& site : taste.sites) {
    const bool pleases =
        taste.alone.factors[kSteady][touched_.size()].mean >= tuning::kLeastFavourite;
    touched_.push_back(site.site);
    choices_.push_back({site.site, site.shelf, 1, pleases ? site.counts[kSteady].liked : 0});
  }
  for (ShelfIndex shelf = 0; shelf < shelves.Size(); ++shelf) {
    choices_.push_back({0, shelf, shelves[shelf].sites.size()});
  }
  for (const SiteCounts& site : taste.sites) --choices_[touched_.size() + site.shelf].sites;

  for (std::size_t i = 0; i < taste.Accounts(); ++i) {
    const Habit habit = kAccounts[i].habit;
    const std::vector<Guess>& factors = taste.OutlookOf(kAccounts[i]).factors[habit];
    for (std::size_t place = 0; place < choices_.size(); ++place) {
      Choice& choice = choices_[place];
      const bool touched = choice.site != 0;
      const Guess factor =
          touched ? factors[place] : FirstGuessOfSite(shelves[choice.shelf], habit);
      choice.hope[i] = factor.Hope(tuning::kSiteOptimism[habit]) *
                       (touched && taste.sites[place].shown ? 1 : bonus);
    }
  }
}

std::vector<Choice> Choices::Open(const Barred& barred) const {
  std::vector<Choice> open = choices_;
  for (const SiteId site : barred.Sites()) {
    if (const auto shelf = shelves_->OfSite(site)) --open[PlaceOf(site, *shelf)].sites;
  }
  std::erase_if(open, [&](const Choice& choice) {
    return choice.sites == 0 || barred.HasShelf(choice.shelf);
  });
  return open;
}

bool Choices::Holds(const Choice& choice, SiteId site) const {
  return choices_[PlaceOf(site, choice.shelf)].site == choice.site;
}

// There are no more sites to pass over than have been touched or barred, so the number of tries
// does not grow with the shelf.
SiteId Choices::Draw(const Choice& choice, const Barred& barred, Rng& rng) const {
  if (choice.site != 0) return choice.site;
  const std::vector<SiteId>& sites = (*shelves_)[choice.shelf].sites;
  std::uniform_int_distribution<std::size_t> anywhere(0, sites.size() - 1);
  while (true) {
    const SiteId site = sites[anywhere(rng)];
    if (Holds(choice, site) && !barred.Has(site)) return site;
  }
}

std::size_t Choices::PlaceOf(SiteId site, ShelfIndex shelf) const {
  const auto found = std::ranges::lower_bound(touched_, site);
  return found != touched_.end() && *found == site ? found - touched_.begin()
                                                   : touched_.size() + shelf;
}

const Choice& Worthiest(const std::vector<Choice>& choices, const Today& today, Rng& rng) {
  // Starting anywhere breaks ties by chance.
  const std::size_t start = std::uniform_int_distribution<std::size_t>(0, choices.size() - 1)(rng);
  const Choice* best = &choices[start];
  double best_worth = best->Worth(today);
  for (const auto part : {std::span(choices).subspan(start), std::span(choices).first(start)}) {
    for (const Choice& choice : part) {
      if (const double worth = choice.Worth(today); worth > best_worth) {
        best = &choice;
        best_worth = worth;
      }
    }
  }
  return *best;
}

}  // namespace amble::default_learner
