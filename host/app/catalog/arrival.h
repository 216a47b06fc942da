#pragma once

#include <optional>
#include <string>

#include "base/request.h"
#include "catalog/candidates.h"
#include "store/catalog/fetches.h"

namespace amble {

// What a fetch brought, read. Every address in it is one that it may lead the browser to.
struct Arrival {
  int status = 0;                    // 0 where no server answered.
  std::optional<std::string> error;  // Why it is of no use, as a sentence.
  std::string etag;
  std::string modified;
  std::string retry_after;

  std::optional<Candidates> list;
  std::optional<Feed> feed;
  std::optional<Url> announced_feed;

  bool IsUnchanged() const { return !error && status == 304; }
  bool IsGone() const { return status == 404 || status == 410; }
};

// Reads a `fetched` message. A bad response is an `error`; only a bad message throws.
Arrival ReadArrival(const Fetch& fetch, const Request& request);

}  // namespace amble
