#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/list.h"

namespace amble {

// A site that could join the catalog.
struct Candidate {
  std::string site;
  // Its home page. On a host of nothing but feeds this is the feed, until that has been read.
  std::string url;
  std::string feed;  // Empty if none is known.
  std::string title;
  std::string category;
  bool is_private_address = false;
  // The name and the home page are guessed from the feed's address.
  bool provisional = false;
};

struct SkippedEntries {
  std::string reason;
  std::size_t count = 0;
  std::vector<std::string> examples;
};

struct Candidates {
  std::vector<Candidate> sites;  // Each once, in the order of the list.
  std::vector<SkippedEntries> skipped;
  bool bookmarks = false;

  void Skip(std::string_view reason, std::string_view example);
};

// The sites of a list. `origin` is the address that it was fetched from, or null for the user's
// own file. Throws an Error if the list has no web address at all.
Candidates CandidatesOf(const List& list, const Url* origin = nullptr);

// The site that a feed belongs to, given the page that it names as its home.
Candidate CandidateOfFeed(const Url& feed, const std::optional<Url>& home);

// The candidate's name where its host's name is taken by a site with `other_feed`. That is the same
// name, unless the candidate is another section of the host with a feed of its own.
std::string NameBeside(const Candidate& candidate, const std::string& other_feed);

}  // namespace amble
