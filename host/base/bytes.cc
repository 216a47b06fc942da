#include "base/bytes.h"

#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/error.h"

namespace amble {
namespace {

const unsigned char* AsUnsigned(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

std::string FromBase64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3, '\0');
  std::size_t length = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), nullptr, &length, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0) {
    throw Error(ErrorCode::kBadValue, "The data is not valid base64.");
  }
  bytes.resize(length);
  return bytes;
}

std::string ToBase64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), AsUnsigned(bytes), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::int64_t StableHash(std::string_view bytes) {
  constexpr std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> kKey{};
  std::array<unsigned char, crypto_shorthash_siphash24_BYTES> digest{};
  crypto_shorthash_siphash24(digest.data(), AsUnsigned(bytes), bytes.size(), kKey.data());
  std::uint64_t hash = 0;
  for (const unsigned char byte : digest) hash = hash << 8 | byte;
  return static_cast<std::int64_t>(hash);
}

std::string ReadFile(const std::filesystem::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  // Read in blocks, since a pipe has no size to ask for.
  for (std::array<char, 1 << 16> block; file && bytes.size() <= max_bytes;) {
    bytes.append(block.data(), file.read(block.data(), block.size()).gcount());
  }
  if (bytes.size() > max_bytes) {
    throw Error(ErrorCode::kTooLarge,
                fmt::format("{} is over the limit of {} bytes.", path.string(), max_bytes));
  }
  if (!file.eof()) {
    throw Error(ErrorCode::kBadFile,
                fmt::format("{} cannot be read: {}.", path.string(), std::strerror(errno)));
  }
  return bytes;
}

std::string_view CutText(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  const auto continues_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (max_bytes > 0 && continues_character(text[max_bytes])) --max_bytes;
  return text.substr(0, max_bytes);
}

}  // namespace amble
