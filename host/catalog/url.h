#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace amble {

inline constexpr std::size_t kMaxUrlBytes = 8192;

// An absolute http(s) address in ASCII, without credentials.
struct Url {
  std::string scheme;    // "http" or "https"
  std::string host;      // Lower case; punycode for other scripts; IPv6 in brackets.
  std::string port;      // Empty for the scheme's own.
  std::string path;      // Starts with "/".
  std::string query;     // Without the "?".
  std::string fragment;  // Without the "#".

  std::string ToString() const;
};

// Reads an address as leniently as a browser, resolving it against `base` where one is given.
// Gives nothing for any scheme but http(s).
std::optional<Url> ParseUrl(std::string_view text, const Url* base = nullptr);

// As ParseUrl, but throws an Error that says what is wrong.
Url RequireUrl(std::string_view text);

// Puts "https://" before an address that was typed without it, such as "example.org/blog".
std::string WithScheme(std::string_view typed);

// The front page of the address's host.
Url RootOf(const Url& url);

// The host name without a leading "www.".
std::string HostSite(const Url& url);

// The publisher's site where the host is a shared one ("medium.com/@name"), else HostSite.
std::string CatalogSite(const Url& url);

}  // namespace amble
