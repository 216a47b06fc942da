#include "catalog/markup.h"

#include <libxml/HTMLparser.h>
#include <libxml/chvalid.h>
#include <libxml/entities.h>

#include <cctype>
#include <charconv>
#include <cstdint>

#include "base/error.h"
#include "base/text.h"
#include "catalog/unicode.h"

namespace amble {
namespace {

char32_t CharacterNamed(const std::string& name) {
  if (!name.starts_with('#')) {
    const htmlEntityDesc* entity = htmlEntityLookup(BAD_CAST name.c_str());
    return entity ? entity->value : 0;
  }
  const bool is_hex = StartsWithAnyCase(name, "#x");
  const char* end = name.data() + name.size();
  std::uint32_t number = 0;
  if (std::from_chars(name.data() + (is_hex ? 2 : 1), end, number, is_hex ? 16 : 10).ptr != end) {
    return 0;
  }
  return xmlIsCharQ(number) ? number : U' ';
}

bool OpensElement(std::string_view text) {
  return text.size() > 1 && text[0] == '<' && std::isalpha(static_cast<unsigned char>(text[1]));
}

std::string ValueAfter(std::string_view key, std::string_view text) {
  const auto words = SplitText(text.substr(std::min(text.find(key), text.size())), "=\"' ;,/?>");
  return words.size() > 1 ? std::string(words[1]) : "";
}

void RefuseOwnEntity(std::string_view declaration) {
  const std::vector<std::string_view> words = SplitText(declaration.substr(0, 64), " \t\r\n");
  // Old feeds declare HTML's entities, one by one or from a file. Neither needs to be read.
  if (words.size() > 1 && (words[1] == "%" || CharacterNamed(std::string(words[1])))) return;
  throw Error(ErrorCode::kBadFile,
              "The file defines its own XML entities, which Amble does not expand.");
}

}  // namespace

std::optional<Reference> ReadReference(std::string_view text) {
  constexpr std::size_t kLongestReference = 12;
  if (!text.starts_with('&')) return std::nullopt;
  const std::size_t end = text.substr(0, kLongestReference).find(';');
  if (end == std::string::npos) return std::nullopt;
  const char32_t character = CharacterNamed(std::string(text.substr(1, end - 1)));
  if (character == 0) return std::nullopt;
  return Reference{character, end + 1};
}

std::string Unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::optional<Reference> reference = ReadReference(text);
    const std::string_view taken =
        text.substr(0, reference ? reference->length : text.find('&', 1));
    plain += reference ? Utf8Of(reference->character) : taken;
    text.remove_prefix(taken.size());
  }
  return plain;
}

std::string Escaped(std::string_view text) {
  xmlChar* escaped = xmlEncodeSpecialChars(nullptr, BAD_CAST std::string(text).c_str());
  std::string result = reinterpret_cast<const char*>(escaped);
  xmlFree(escaped);
  return result;
}

std::string WithoutMarkup(std::string_view html) {
  std::string text;
  for (std::size_t at = 0; at < html.size(); ++at) {
    if (OpensElement(html.substr(at)) || html.substr(at).starts_with("</")) {
      at = html.find('>', at);
      if (at == std::string::npos) break;
    } else {
      text += html[at];
    }
  }
  return Unescaped(text);
}

std::string DecodeDocument(std::string_view bytes, std::string_view content_type) {
  const std::string head = LowerAscii(Trimmed(bytes.substr(0, 1024)));
  std::string charset;
  if (head.starts_with("<?xml")) {
    charset = ValueAfter("encoding", head.substr(0, head.find('>')));
  } else if (const std::size_t meta = head.find("<meta"); meta != std::string::npos) {
    charset = ValueAfter("charset", head.substr(meta));
  }
  if (charset.empty()) charset = ValueAfter("charset", LowerAscii(content_type));
  // As in browsers: a label that can be read byte by byte is not in UTF-16, whatever it says.
  if (charset.empty() || charset.starts_with("utf")) charset = "utf-8";
  return DecodeText(bytes, charset == "iso-8859-1" ? "windows-1252" : charset);
}

std::string_view WithoutProlog(std::string_view document) {
  for (std::size_t at = document.find('<'); at != std::string::npos; at = document.find('<', at)) {
    const std::string_view rest = document.substr(at);
    if (OpensElement(rest)) return rest;
    if (rest.starts_with("<!ENTITY")) RefuseOwnEntity(rest);
    at = rest.starts_with("<!--") ? document.find("-->", at) : at + 1;
  }
  return {};
}

std::string NameOfFirstElement(std::string_view document) {
  const std::string_view element = WithoutProlog(document);
  const std::string_view tag = element.substr(0, element.find_first_of(" \t\r\n/>"));
  return LowerAscii(tag.substr(tag.find_last_of("<:") + 1));
}

}  // namespace amble
