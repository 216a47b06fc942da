#include "circle/envelope.h"

#include "base/error.h"

namespace amble {
namespace {

constexpr std::string_view kRecordMagic = "AMBLE";
constexpr char kRecordVersion = 1;

}  // namespace

// The signature covers the circle, so no record can be moved to another. The encryption covers the
// author, so nobody can pass off a copy under their own signature.
std::string SealRecord(std::string_view circle_id, std::string_view key, const Identity& author,
                       std::string_view text) {
  const std::string sealed =
      std::string(kRecordMagic) + kRecordVersion + Encrypt(key, author.member(), text);
  return sealed + author.Sign(std::string(circle_id) + sealed);
}

std::optional<OpenedRecord> OpenRecord(std::string_view circle_id,
                                       std::span<const std::string> keys, const MemberKey& author,
                                       std::string_view file) {
  const std::string_view sealed =
      file.substr(0, file.size() - std::min(file.size(), kSignatureBytes));
  if (sealed.size() <= kRecordMagic.size() || !sealed.starts_with(kRecordMagic) ||
      !IsSignedBy(author, std::string(circle_id).append(sealed), file.substr(sealed.size()))) {
    throw Error(ErrorCode::kBadFile,
                "Its signature does not hold: it is incomplete, was altered, or is another's.");
  }
  if (sealed[kRecordMagic.size()] != kRecordVersion) {
    throw Error(ErrorCode::kStoreNewer, "It was written by a newer Amble. Update to read it.");
  }
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (const auto text = Decrypt(keys[key], author, sealed.substr(kRecordMagic.size() + 1))) {
      return OpenedRecord{ReadRecord(*text), key};
    }
  }
  return std::nullopt;
}

}  // namespace amble
