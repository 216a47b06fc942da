#include "catalog/unicode.h"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "base/error.h"

namespace amble {
namespace {

std::string ToUtf8(const icu::UnicodeString& text) {
  std::string utf8;
  return text.toUTF8String(utf8);
}

}  // namespace

std::string DecodeText(std::string_view bytes, const std::string& charset) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  const icu::UnicodeString text(bytes.data() + mark, size - mark,
                                marked ? marked : charset.c_str());
  if (text.isBogus()) {
    throw Error(ErrorCode::kBadFile, "The file's encoding, " + charset + ", is unknown.");
  }
  return ToUtf8(text);
}

void RequireUtf8(std::string_view text, std::string_view bytes) {
  const std::size_t at = text.find(kReplacementCharacter);
  if (at == std::string::npos || bytes.find(kReplacementCharacter) != std::string::npos) return;
  throw Error(ErrorCode::kBadFile,
              fmt::format("Line {} is not UTF-8 text. Save the file as UTF-8.",
                          std::count(text.begin(), text.begin() + at, '\n') + 1));
}

std::string CleanText(std::string_view text, std::size_t length) {
  if (text.empty()) return {};
  const auto raw = icu::UnicodeString::fromUTF8(text);
  icu::UnicodeString line;
  bool owes_space = false;
  for (std::int32_t i = 0; i < raw.length() && length > 0; i = raw.moveIndex32(i, 1)) {
    const UChar32 character = raw.char32At(i);
    if (character == U' ' || character == U'\u00A0' || u_charType(character) == U_CONTROL_CHAR) {
      owes_space = !line.isEmpty();
      continue;
    }
    if (std::exchange(owes_space, false)) {
      if (--length == 0) break;
      line.append(u' ');
    }
    line.append(character);
    --length;
  }
  UErrorCode status = U_ZERO_ERROR;
  return ToUtf8(icu::Normalizer2::getNFCInstance(status)->normalize(line, status));
}

std::string FoldedText(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  return ToUtf8(folder->normalize(icu::UnicodeString::fromUTF8(text), status));
}

std::string Utf8Of(char32_t character) {
  return ToUtf8(icu::UnicodeString(static_cast<UChar32>(character)));
}

}  // namespace amble
