#pragma once

#include "base/request.h"
#include "circle/record.h"

namespace amble {

// What record.cc and link_items.cc share.

inline constexpr auto kSharedVerdictNames = NamesFor<Verdict>("skipped", "approved", "less");

std::string ReadSiteName(const Request& fields, std::string_view key);

// Reads each object of a list of at most `most`.
template <class Read>
auto ReadEach(const Request& fields, std::string_view key, std::size_t most, Read read) {
  std::vector<decltype(read(fields))> values;
  for (const Json& entry : fields.List(key, most)) values.push_back(read(Request(entry, 0)));
  return values;
}

template <class View>
void RequireOneApprovalAtMost(const std::vector<View>& views) {
  if (views.empty() || std::ranges::count(views, Verdict::kApproved, &View::verdict) > 1) {
    throw Error(ErrorCode::kBadValue, "A search must have pages, and one approval at most.");
  }
}

Json LinkItemJson(const LinkItem& item);
LinkItem ReadLinkItem(const Request& fields);

}  // namespace amble
