// Any bytes, as an imported file or a fetched page, give sites or a refusal, and nothing worse.

#include <cstdint>
#include <cstdlib>

#include "base/error.h"
#include "catalog/candidates.h"
#include "catalog/markup.h"
#include "catalog/reach.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace amble;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  static const Url origin = RequireUrl("https://list.test/a/b");
  try {
    DiscoverFeed(DecodeDocument(bytes), origin);
    for (const Candidate& candidate : CandidatesOf(ReadList(bytes, &origin), &origin).sites) {
      const std::optional<Url> home = ParseUrl(candidate.url);
      if (!home || IsPrivateAddress(*home)) std::abort();
    }
  } catch (const Error&) {
  }
  return 0;
}
