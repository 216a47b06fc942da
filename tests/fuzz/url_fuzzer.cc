// An address that was read is spelled so that reading it again changes nothing.

#include <cstdint>
#include <cstdlib>

#include "catalog/url.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace amble;
  static const Url base = RequireUrl("https://base.test/a/b");
  if (const std::optional<Url> url = ParseUrl({reinterpret_cast<const char*>(data), size}, &base)) {
    const std::optional<Url> again = ParseUrl(url->ToString());
    if (!again || again->ToString() != url->ToString() || CatalogSite(*url).empty()) std::abort();
  }
  return 0;
}
