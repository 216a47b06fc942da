#include "catalog/candidates.h"

#include <algorithm>
#include <unordered_map>

#include "base/error.h"
#include "catalog/publishers.h"
#include "catalog/reach.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

Candidate CandidateAt(std::string site, Url home) {
  home.fragment.clear();
  return {.site = std::move(site),
          .url = home.ToString(),
          .is_private_address = IsPrivateAddress(home)};
}

// The front page of whoever published this page.
Candidate CandidateBehind(const Url& page) {
  const std::optional<Publisher> publisher = FindPublisher(page);
  return publisher ? CandidateAt(publisher->site, publisher->home)
                   : CandidateAt(HostSite(page), RootOf(page));
}

class CandidateCollector {
 public:
  CandidateCollector(const List& list, const Url* origin) : list_(list), origin_(origin) {
    found_.bookmarks = list.bookmarks;
    found_.sites.reserve(list.entries.size());
    places_.reserve(list.entries.size());
  }

  Candidates Collect() && {
    bool any_address = false;
    for (const ListEntry& entry : list_.entries) {
      const std::optional<Url> url = ParseUrl(entry.url);
      any_address |= url.has_value();
      if (!url) {
        found_.Skip("not an http or https address", entry.url);
      } else if (entry.is_private) {
        found_.Skip("marked private", entry.url);
      } else if (!IsWithinReach(*url)) {
        found_.Skip("a private address in a public list", entry.url);
      } else {
        Keep(CandidateOfEntry(entry, *url));
      }
    }
    if (!any_address) {
      throw Error(ErrorCode::kBadFile,
                  "The file, read as " + list_.format + ", has no http or https address.");
    }
    return std::move(found_);
  }

 private:
  bool IsWithinReach(const Url& url) const { return !origin_ || MayLead(*origin_, url); }

  Candidate CandidateOfEntry(const ListEntry& entry, const Url& url) const {
    Candidate candidate;
    if (list_.bookmarks) {
      // A bookmark's title and path are one page's, and may say something about the user.
      candidate = CandidateBehind(url);
    } else if (entry.is_feed || LooksLikeFeed(url)) {
      std::optional<Url> home = ParseUrl(entry.home);
      if (home && !IsWithinReach(*home)) home.reset();
      candidate = CandidateOfFeed(url, home);
    } else {
      candidate = CandidateAt(CatalogSite(url), url);
    }
    if (!list_.bookmarks || candidate.url == url.ToString()) candidate.title = entry.title;
    candidate.category = entry.category;
    return candidate;
  }

  void Keep(Candidate candidate) {
    if (const auto taken = places_.find(candidate.site); taken != places_.end()) {
      candidate.site = NameBeside(candidate, found_.sites[taken->second].feed);
    }
    const auto [place, is_new] = places_.try_emplace(candidate.site, found_.sites.size());
    if (is_new) {
      found_.sites.push_back(std::move(candidate));
      return;
    }
    found_.Skip("another entry has the same site", candidate.site);
    Candidate& first = found_.sites[place->second];
    if (first.category.empty()) first.category = candidate.category;
    if (first.feed.empty()) first.feed = candidate.feed;
  }

  const List& list_;
  const Url* origin_;
  Candidates found_;
  std::unordered_map<std::string, std::size_t> places_;
};

}  // namespace

void Candidates::Skip(std::string_view reason, std::string_view example) {
  constexpr std::size_t kExamples = 3;
  constexpr std::size_t kExampleLength = 100;
  auto group = std::find_if(skipped.begin(), skipped.end(),
                            [&](const SkippedEntries& other) { return other.reason == reason; });
  if (group == skipped.end()) group = skipped.insert(group, {std::string(reason)});
  ++group->count;
  if (group->examples.size() < kExamples && !example.empty()) {
    group->examples.push_back(CleanText(example, kExampleLength));
  }
}

Candidates CandidatesOf(const List& list, const Url* origin) {
  return CandidateCollector(list, origin).Collect();
}

Candidate CandidateOfFeed(const Url& feed, const std::optional<Url>& home) {
  Candidate candidate;
  // Many lists give the feed's address for the home page too, or just the shared host's.
  if (!home || home->ToString() == feed.ToString() ||
      (FindPublisher(feed) && CatalogSite(*home) == HostSite(feed))) {
    candidate = CandidateBehind(feed);
    candidate.provisional = true;
  } else if (LooksLikeFeed(*home) || FindPublisher(*home)) {
    candidate = CandidateBehind(*home);
  } else {
    candidate = CandidateAt(HostSite(*home), *home);
  }
  if (LooksLikeFeed(RequireUrl(candidate.url))) candidate.url = feed.ToString();
  candidate.feed = feed.ToString();
  candidate.is_private_address |= IsPrivateAddress(feed);
  return candidate;
}

std::string NameBeside(const Candidate& candidate, const std::string& other_feed) {
  const std::optional<Url> own = ParseUrl(candidate.feed);
  const std::optional<Url> other = ParseUrl(other_feed);
  // A feed that another host serves says nothing of sections.
  const auto is_on_host = [&](const Url& feed) {
    return HostSite(feed) == candidate.site && !FindPublisher(feed);
  };
  if (!own || !is_on_host(*own) || (other ? !is_on_host(*other) : !candidate.provisional)) {
    return candidate.site;
  }
  const std::string section = SectionOfFeed(*own);
  return other && section == SectionOfFeed(*other) ? candidate.site : candidate.site + section;
}

}  // namespace amble
