#include "learning/default/picker.h"

#include <algorithm>
#include <random>

namespace amble {

Picker::Picker(const Shelves& shelves, const Taste& taste, const Search& so_far,
               const Exclusions& exclusions, Rng& rng)
    : shelves_(shelves), taste_(taste), exclusions_(exclusions), rng_(rng) {
  for (const View& view : so_far.views) shown_.push_back(view.site);
  std::ranges::sort(shown_);
}

bool Picker::Allows(SiteId site) const {
  const auto shelf = shelves_.OfSite(site);
  return shelf && !exclusions_.categories.contains(shelves_[*shelf].category) && !IsBarred(site);
}

std::optional<SiteId> Picker::From(const Choice& choice) {
  const Shelf& shelf = shelves_[choice.shelf];
  if (exclusions_.categories.contains(shelf.category)) return std::nullopt;
  if (choice.site != 0) return IsBarred(choice.site) ? std::nullopt : std::optional(choice.site);

  std::uniform_int_distribution<std::size_t> anywhere(0, shelf.sites.size() - 1);
  std::size_t start = anywhere(rng_);
  while (taste_.Find(shelf.sites[start])) start = anywhere(rng_);
  for (std::size_t step = 0; step < shelf.sites.size(); ++step) {
    const SiteId site = shelf.sites[(start + step) % shelf.sites.size()];
    if (!IsBarred(site) && !taste_.Find(site)) return site;
  }
  return std::nullopt;
}

std::optional<SiteId> Picker::Best(const std::vector<Choice>& choices, const Today& today) {
  if (choices.empty()) return std::nullopt;
  const auto promise = today.Promise();
  std::optional<SiteId> best;
  double best_worth = -1;
  const auto consider = [&](const Choice& choice) {
    const double worth = choice.Worth(promise);
    if (worth <= best_worth) return;
    if (const auto site = From(choice)) {
      best = site;
      best_worth = worth;
    }
  };
  // Starting anywhere breaks ties by chance.
  const auto start = choices.begin() + std::uniform_int_distribution<std::ptrdiff_t>(
                                           0, std::ssize(choices) - 1)(rng_);
  std::for_each(start, choices.end(), consider);
  std::for_each(choices.begin(), start, consider);
  return best;
}

bool Picker::IsBarred(SiteId site) const {
  return exclusions_.sites.contains(site) || std::ranges::binary_search(shown_, site);
}

}  // namespace amble
