#include "catalog/reach.h"

#include <arpa/inet.h>

#include <array>
#include <cstdint>

#include "base/text.h"

namespace amble {
namespace {

bool IsPrivateIpv4(std::uint8_t a, std::uint8_t b) {
  const bool is_this_machine = a == 0 || a == 127;
  const bool is_own_network = a == 10 || (a == 172 && b / 16 == 1) || (a == 192 && b == 168);
  const bool is_link_local = a == 169 && b == 254;
  const bool is_carrier_network = a == 100 && b / 64 == 1;
  const bool is_multicast_or_reserved = a >= 224 || (a == 198 && b / 2 == 9);
  return is_this_machine || is_own_network || is_link_local || is_carrier_network ||
         is_multicast_or_reserved;
}

// Only 2000::/3 is routed on the internet, and in it 2002::/16 wraps an IPv4 address.
bool IsPrivateIpv6(const std::array<std::uint8_t, 16>& bytes) {
  if (bytes[0] == 0x20 && bytes[1] == 0x02) return IsPrivateIpv4(bytes[2], bytes[3]);
  return bytes[0] >> 5 != 1;
}

}  // namespace

bool IsPrivateAddress(const Url& url) {
  const std::string& host = url.host;
  std::array<std::uint8_t, 16> bytes{};
  if (host.starts_with('[')) {
    inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), bytes.data());
    return IsPrivateIpv6(bytes);
  }
  if (inet_pton(AF_INET, host.c_str(), bytes.data()) == 1) return IsPrivateIpv4(bytes[0], bytes[1]);
  const std::size_t dot = host.rfind('.');
  return dot == std::string::npos || host == "fritz.box" ||
         IsOneOf(host.substr(dot + 1),
                 "localhost|localdomain|local|lan|home|corp|internal|intranet|arpa");
}

}  // namespace amble
