#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace amble {

// All of a circle's cryptography, on libsodium. Keys, seeds and ids are raw bytes.

inline constexpr std::size_t kKeyBytes = 32;
inline constexpr std::size_t kSignatureBytes = 64;

// A member's public key in hexadecimal. It names them in the folder and in messages.
using MemberKey = std::string;

std::string RandomBytes(std::size_t count);
std::string ToHex(std::string_view bytes);

// Reads pairs of digits up to anything else.
std::string FromHex(std::string_view text);

bool IsMemberKey(std::string_view text);

// A member's own key pair. Each circle gets a new one, so that nothing links a person's circles.
class Identity {
 public:
  explicit Identity(std::string_view seed);

  const MemberKey& member() const { return member_; }
  std::string Sign(std::string_view message) const;

  // Nothing unless SealFor made the box for this member.
  std::optional<std::string> Unseal(std::string_view box) const;

 private:
  std::string secret_;
  MemberKey member_;
};

bool IsSignedBy(const MemberKey& member, std::string_view message, std::string_view signature);

// A box that only that member can open.
std::string SealFor(const MemberKey& member, std::string_view message);

// `context` is not sent, and decrypting fails under any other.
std::string Encrypt(std::string_view key, std::string_view context, std::string_view message);
std::optional<std::string> Decrypt(std::string_view key, std::string_view context,
                                   std::string_view encrypted);

}  // namespace amble
