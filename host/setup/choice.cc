#include "setup/choice.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"

namespace amble {
namespace {

Browser BrowserWithId(const std::string& id) {
  std::string known;
  for (const Browser& browser : KnownBrowsers()) {
    if (browser.id == id) return browser;
    known += (known.empty() ? "" : ", ") + browser.id;
  }
  throw Error(ErrorCode::kBadValue,
              fmt::format("Amble knows no browser \"{}\". It knows {}.", id, known));
}

}  // namespace

BrowserChoice ChooseBrowsers(const std::vector<std::string>& ids, const std::string& profile) {
  std::vector<Browser> named;
  std::ranges::transform(ids, std::back_inserter(named), BrowserWithId);
  if (!profile.empty()) named.push_back(CustomChromium(profile));
  if (!named.empty()) return {.all = named, .wanted = named, .by_user = true};

  BrowserChoice choice{.all = KnownBrowsers()};
  std::ranges::copy_if(choice.all, std::back_inserter(choice.wanted), IsPresent);
  return choice;
}

}  // namespace amble
