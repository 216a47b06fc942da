#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace amble {

// The character that a reference such as "&eacute;" or "&#233;" stands for.
struct Reference {
  char32_t character = 0;
  std::size_t length = 0;
};

// The reference at the start of `text`, if there is one.
std::optional<Reference> ReadReference(std::string_view text);

// Replaces references, and leaves any other "&" as it is.
std::string Unescaped(std::string_view text);

// Safe as the text of an element or of a quoted attribute.
std::string Escaped(std::string_view text);

// The text of a piece of HTML.
std::string WithoutMarkup(std::string_view html);

// A document as UTF-8. Its encoding is the one that its XML declaration or a <meta> element names,
// else that of the Content-Type header it came with, else UTF-8.
std::string DecodeDocument(std::string_view bytes, std::string_view content_type = "");

// The document from its first element on. Throws an Error if what comes before defines entities,
// which can expand without bound.
std::string_view WithoutProlog(std::string_view document);

// In lower case and without a namespace prefix.
std::string NameOfFirstElement(std::string_view document);

}  // namespace amble
