#include "catalog/url.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <idn2.h>
#include <uriparser/Uri.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <memory>

#include "base/error.h"
#include "base/text.h"

namespace amble {
namespace {

bool IsUriCharacter(unsigned char c) {
  return (c < 0x80 && std::isalnum(c)) ||
         std::string_view("-._~:/?@!$&'()*+,;=").find(static_cast<char>(c)) != std::string::npos;
}

bool StartsWithEscape(std::string_view text) {
  return text.size() >= 3 && text[0] == '%' && std::isxdigit(static_cast<unsigned char>(text[1])) &&
         std::isxdigit(static_cast<unsigned char>(text[2]));
}

// Escapes what browsers put up with and RFC 3986, which uriparser enforces, does not.
std::string ToStrictSyntax(std::string_view text) {
  std::string strict;
  strict.reserve(text.size());
  int slashes = 0;
  bool in_ipv6 = false;
  bool in_query = false;
  bool in_fragment = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i] == '\\' && !in_query ? '/' : text[i];
    if (c == '\t' || c == '\n' || c == '\r') continue;
    const bool in_host = slashes == 2 && !in_query;
    const bool encloses_ipv6 = in_host && (c == '[' ? strict.ends_with("//") : c == ']' && in_ipv6);
    in_ipv6 |= encloses_ipv6;
    if (IsUriCharacter(c) || StartsWithEscape(text.substr(i)) || encloses_ipv6 ||
        (c == '#' && !in_fragment)) {
      strict += c;
    } else {
      strict += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    slashes += c == '/';
    in_query |= c == '?' || c == '#';
    in_fragment |= c == '#';
  }
  return strict;
}

struct OwnedUri : UriUriA {
  OwnedUri() : UriUriA() {}
  OwnedUri(const OwnedUri&) = delete;
  OwnedUri& operator=(const OwnedUri&) = delete;
  ~OwnedUri() { uriFreeUriMembersA(this); }

  // The members point into `text`.
  bool Parse(const std::string& text) {
    return uriParseSingleUriExA(this, text.data(), text.data() + text.size(), nullptr) ==
           URI_SUCCESS;
  }
};

std::string_view TextOf(const UriTextRangeA& range) { return {range.first, range.afterLast}; }

std::string AddressText(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

// One spelling for each host, the one that a browser would connect to. Empty if there is none.
std::string CanonicalHost(const UriUriA& uri) {
  if (uri.hostData.ip6) return "[" + AddressText(AF_INET6, uri.hostData.ip6->data) + "]";
  std::string host(TextOf(uri.hostText));
  if (host.find('%') != std::string::npos) {
    uriUnescapeInPlaceA(host.data());
    char* ascii = nullptr;
    if (idn2_to_ascii_8z(host.c_str(), &ascii, IDN2_NONTRANSITIONAL) != IDN2_OK) return {};
    host = std::unique_ptr<char, decltype(&idn2_free)>(ascii, idn2_free).get();
  }
  host = LowerAscii(host);
  if (host.ends_with('.')) host.pop_back();
  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) || c == '-' || c == '.' || c == '_';
  };
  if (host.size() > 253 || host.starts_with('.') || host.ends_with('.') ||
      host.find("..") != std::string::npos || !std::all_of(host.begin(), host.end(), is_allowed)) {
    return {};
  }
  // Browsers take a host that ends in a number, such as 0x7f.1, for an IPv4 address.
  const std::string_view last_label = std::string_view(host).substr(host.rfind('.') + 1);
  if (last_label.starts_with("0x") ||
      last_label.find_first_not_of("0123456789") == std::string::npos) {
    in_addr address{};
    return inet_aton(host.c_str(), &address) ? AddressText(AF_INET, &address) : "";
  }
  return host;
}

std::optional<Url> ToWebUrl(const UriUriA& uri) {
  Url url{.scheme = LowerAscii(TextOf(uri.scheme))};
  if (url.scheme != "http" && url.scheme != "https") return std::nullopt;
  url.host = CanonicalHost(uri);
  if (url.host.empty()) return std::nullopt;
  if (const std::string_view digits = TextOf(uri.portText); !digits.empty()) {
    std::uint16_t port = 0;
    if (std::from_chars(digits.begin(), digits.end(), port).ec != std::errc()) return std::nullopt;
    if (port != (url.scheme == "http" ? 80 : 443)) url.port = std::to_string(port);
  }
  for (const UriPathSegmentA* segment = uri.pathHead; segment; segment = segment->next) {
    // Resolving puts a "." before a path that starts with two slashes.
    if (TextOf(segment->text) != ".") url.path.append("/").append(TextOf(segment->text));
  }
  if (url.path.empty()) url.path = "/";
  url.query = TextOf(uri.query);
  url.fragment = TextOf(uri.fragment);
  if (url.ToString().size() > kMaxUrlBytes) return std::nullopt;
  return url;
}

}  // namespace

std::string Url::ToString() const {
  std::string text = scheme + "://" + host;
  if (!port.empty()) text.append(":").append(port);
  text += path;
  if (!query.empty()) text.append("?").append(query);
  if (!fragment.empty()) text.append("#").append(fragment);
  return text;
}

std::optional<Url> ParseUrl(std::string_view text, const Url* base) {
  if (text.size() > kMaxUrlBytes) return std::nullopt;
  const std::string reference_text = ToStrictSyntax(Trimmed(text));
  OwnedUri reference;
  if (!reference.Parse(reference_text)) return std::nullopt;
  if (reference.scheme.first && reference_text.find("/.") == std::string::npos) {
    return ToWebUrl(reference);
  }
  // Resolving is also what removes "." and "..", so an absolute address can be its own base.
  const std::string base_text = base ? base->ToString() : reference_text;
  OwnedUri base_uri;
  OwnedUri resolved;
  if (!base_uri.Parse(base_text) ||
      uriAddBaseUriA(&resolved, &reference, &base_uri) != URI_SUCCESS) {
    return std::nullopt;
  }
  return ToWebUrl(resolved);
}

Url RequireUrl(std::string_view text) {
  if (std::optional<Url> url = ParseUrl(text)) return *std::move(url);
  if (text.size() > kMaxUrlBytes) {
    throw Error(ErrorCode::kBadUrl,
                fmt::format("The address is longer than {} bytes.", kMaxUrlBytes));
  }
  throw Error(ErrorCode::kBadUrl,
              fmt::format("\"{}\" is not a valid http or https address.", text));
}

std::string WithScheme(std::string_view typed) {
  typed = Trimmed(typed);
  const std::string_view host = typed.substr(0, typed.find_first_of(":/?#"));
  const std::size_t dot = host.rfind('.');
  const bool is_host_name = dot != std::string::npos && host.size() > dot + 2 &&
                            host.find_first_of("0123456789", dot) == std::string::npos &&
                            host.find_first_of(" @") == std::string::npos;
  return (is_host_name ? "https://" : "") + std::string(typed);
}

Url RootOf(const Url& url) { return {url.scheme, url.host, url.port, "/"}; }

std::string HostSite(const Url& url) {
  return url.host.starts_with("www.") ? url.host.substr(4) : url.host;
}

}  // namespace amble
