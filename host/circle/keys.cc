#include "circle/keys.h"

#include <sodium.h>

#include "base/error.h"

namespace amble {
namespace {

constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

const unsigned char* In(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* Out(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

void StartSodium() {
  if (sodium_init() < 0) throw Error(ErrorCode::kInternal, "libsodium could not start.");
}

std::string BoxKeyOf(const MemberKey& member) {
  std::string key(kKeyBytes, '\0');
  if (crypto_sign_ed25519_pk_to_curve25519(Out(key), In(FromHex(member))) != 0) {
    throw Error(ErrorCode::kBadValue, "The member " + member + " has no usable key.");
  }
  return key;
}

}  // namespace

std::string RandomBytes(std::size_t count) {
  StartSodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), count);
  return bytes;
}

std::string ToHex(std::string_view bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, In(bytes), bytes.size());
  return text;
}

std::string FromHex(std::string_view text) {
  std::string bytes(text.size() / 2, '\0');
  std::size_t length = 0;
  const char* end = nullptr;
  sodium_hex2bin(Out(bytes), bytes.size(), text.data(), text.size(), nullptr, &length, &end);
  bytes.resize(length);
  return bytes;
}

bool IsMemberKey(std::string_view text) {
  return text.size() == 2 * kKeyBytes &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Identity::Identity(std::string_view seed) : secret_(crypto_sign_SECRETKEYBYTES, '\0') {
  StartSodium();
  std::string key(kKeyBytes, '\0');
  crypto_sign_seed_keypair(Out(key), Out(secret_), In(seed));
  member_ = ToHex(key);
}

std::string Identity::Sign(std::string_view message) const {
  std::string signature(kSignatureBytes, '\0');
  crypto_sign_detached(Out(signature), nullptr, In(message), message.size(), In(secret_));
  return signature;
}

std::optional<std::string> Identity::Unseal(std::string_view box) const {
  if (box.size() < crypto_box_SEALBYTES) return std::nullopt;
  std::string secret(kKeyBytes, '\0');
  crypto_sign_ed25519_sk_to_curve25519(Out(secret), In(secret_));
  std::string message(box.size() - crypto_box_SEALBYTES, '\0');
  if (crypto_box_seal_open(Out(message), In(box), box.size(), In(BoxKeyOf(member_)), In(secret)) !=
      0) {
    return std::nullopt;
  }
  return message;
}

bool IsSignedBy(const MemberKey& member, std::string_view message, std::string_view signature) {
  return signature.size() == kSignatureBytes &&
         crypto_sign_verify_detached(In(signature), In(message), message.size(),
                                     In(FromHex(member))) == 0;
}

std::string SealFor(const MemberKey& member, std::string_view message) {
  std::string box(message.size() + crypto_box_SEALBYTES, '\0');
  if (crypto_box_seal(Out(box), In(message), message.size(), In(BoxKeyOf(member))) != 0) {
    throw Error(ErrorCode::kInternal, "A key could not be sealed.");
  }
  return box;
}

std::string Encrypt(std::string_view key, std::string_view context, std::string_view message) {
  const std::string nonce = RandomBytes(kNonceBytes);
  std::string cipher(message.size() + kTagBytes, '\0');
  crypto_aead_xchacha20poly1305_ietf_encrypt(Out(cipher), nullptr, In(message), message.size(),
                                             In(context), context.size(), nullptr, In(nonce),
                                             In(key));
  return nonce + cipher;
}

std::optional<std::string> Decrypt(std::string_view key, std::string_view context,
                                   std::string_view encrypted) {
  if (encrypted.size() < kNonceBytes + kTagBytes) return std::nullopt;
  const std::string_view cipher = encrypted.substr(kNonceBytes);
  std::string message(cipher.size() - kTagBytes, '\0');
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(Out(message), nullptr, nullptr, In(cipher),
                                                 cipher.size(), In(context), context.size(),
                                                 In(encrypted), In(key)) != 0) {
    return std::nullopt;
  }
  return message;
}

}  // namespace amble
