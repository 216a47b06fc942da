#pragma once

#include "catalog/url.h"

namespace amble {

// Whether the address is, by its spelling, on this machine or its own network. What a name
// resolves to cannot be told: an extension has no way to ask.
bool IsPrivateAddress(const Url& url);

// Whether a list, feed or redirect from `from` may send the browser to `to`. A stranger on the web
// must not be able to make it call the user's router.
inline bool MayLead(const Url& from, const Url& to) {
  return IsPrivateAddress(from) || !IsPrivateAddress(to);
}

}  // namespace amble
