#include "app/catalog/arrival.h"

#include <fmt/core.h>

#include "base/bytes.h"
#include "catalog/limits.h"
#include "catalog/markup.h"
#include "catalog/reach.h"

namespace amble {
namespace {

constexpr std::array<std::string_view, 4> kFetchFailures{"network", "timeout", "too_large",
                                                         "offline"};
constexpr std::array kFetchFailureCauses{
    "The server could not be reached.", "The server took too long.", "The file is too large.",
    "Nothing answered. Check the address and your connection."};

// A value that the browser would refuse to send back would make every later request fail.
std::string SendableHeader(const Request& headers, std::string_view name) {
  const std::string value = headers.TextOr(name, "");
  const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
  return value.size() <= 256 && std::ranges::all_of(value, is_printable) ? value : "";
}

void ReadPageOrFeed(const std::string& text, const Url& url, Arrival& arrival) {
  const auto drop_if_out_of_reach = [&](std::optional<Url>& target) {
    if (target && !MayLead(url, *target)) target.reset();
  };
  arrival.feed = ReadFeed(text, &url);
  if (arrival.feed) {
    drop_if_out_of_reach(arrival.feed->home);
    std::erase_if(arrival.feed->posts,
                  [&](const FeedPost& post) { return !MayLead(url, post.url); });
  } else {
    arrival.announced_feed = DiscoverFeed(text, url);
    drop_if_out_of_reach(arrival.announced_feed);
  }
}

void ReadBody(const Fetch& fetch, const std::string& bytes, const Url& url,
              std::string_view content_type, Arrival& arrival) {
  if (fetch.purpose == FetchPurpose::kList) {
    RequireAtMost(bytes.size(), kMaxFetchedListBytes, "bytes");
    arrival.list = CandidatesOf(ReadList(bytes, &url), &url);
  } else {
    RequireAtMost(bytes.size(), kMaxFetchedFeedBytes, "bytes");
    ReadPageOrFeed(DecodeDocument(bytes, content_type), url, arrival);
  }
}

}  // namespace

Arrival ReadArrival(const Fetch& fetch, const Request& request) {
  if (!request.Has("response")) {
    return {.error = kFetchFailureCauses.at(request.ChoiceIndex("failure", kFetchFailures))};
  }
  const Request response = request.Object("response");
  const Request headers = response.Object("headers");
  const std::string bytes = FromBase64(response.Text("data"));
  const std::string content_type = headers.TextOr("content-type", "");
  const std::optional<Url> url = ParseUrl(response.Text("url"));
  Arrival arrival{.status = static_cast<int>(response.Integer("status", 0, 999)),
                  .etag = SendableHeader(headers, "etag"),
                  .modified = SendableHeader(headers, "last-modified"),
                  .retry_after = headers.TextOr("retry-after", "")};
  if (!url || !MayLead(RequireUrl(fetch.url), *url)) {
    arrival.error = "It redirects to an address that is not on the public web.";
  } else if (arrival.status == 200) {
    try {
      ReadBody(fetch, bytes, *url, content_type, arrival);
    } catch (const Error& error) {
      arrival.error = error.what();
    }
  } else if (arrival.status != 304 || fetch.stage != FetchStage::kRead) {
    arrival.error = fmt::format("The server answered with status {}.", arrival.status);
  }
  return arrival;
}

}  // namespace amble
