#pragma once

#include <cstddef>
#include <string_view>

namespace amble {

inline constexpr std::size_t kMaxFileBytes = 128 << 20;
inline constexpr std::size_t kMaxFetchedListBytes = 32 << 20;
inline constexpr std::size_t kMaxFetchedFeedBytes = 8 << 20;  // Or of a home page.
inline constexpr std::size_t kMaxEntries = 1'000'000;
inline constexpr std::size_t kMaxNesting = 200;
inline constexpr std::size_t kMaxAttributes = 1000;  // On one element.
inline constexpr std::size_t kMaxCsvColumns = 16'384;
inline constexpr std::size_t kMaxXmlTags = 250'000;
inline constexpr std::size_t kMaxFeedPosts = 20'000;
inline constexpr std::size_t kMaxJsonValues = 4'000'000;

// Longer ones are cut short.
inline constexpr std::size_t kMaxTitleLength = 500;
inline constexpr std::size_t kMaxCategoryLength = 80;

// Throws an Error that names the limit if `count` is past it.
void RequireAtMost(std::size_t count, std::size_t limit, std::string_view of_what);

}  // namespace amble
