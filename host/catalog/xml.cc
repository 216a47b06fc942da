#include "catalog/xml.h"

#include <fmt/core.h>
#include <libxml/chvalid.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "catalog/limits.h"
#include "catalog/markup.h"

namespace amble {
namespace {

std::string_view ViewOf(const xmlChar* text) {
  return text ? reinterpret_cast<const char*>(text) : "";
}

std::string TakeText(xmlChar* text) {
  std::string trimmed(Trimmed(ViewOf(text)));
  xmlFree(text);
  return trimmed;
}

// libxml2 compares each attribute of a tag with every other, and each name with every namespace.
std::size_t AttributesBeyondUsual(std::string_view tag) {
  constexpr std::size_t kUsualAttributes = 16;
  std::size_t count = 0;
  char quote = 0;
  for (const char c : tag.substr(1)) {
    if (c == '<' || (c == '>' && !quote)) break;
    if (c == quote) {
      quote = 0;
    } else if (!quote && (c == '"' || c == '\'')) {
      quote = c;
      ++count;
    }
  }
  return count - std::min(count, kUsualAttributes);
}

// After its first error libxml2 drops every named reference, "&amp;" too, but it keeps numbers.
std::string WithNumericReferences(std::string_view xml) {
  std::string repaired;
  repaired.reserve(xml.size());
  std::size_t tags = 0;
  std::size_t attributes = 0;
  while (!xml.empty()) {
    std::size_t length = xml.find_first_of("&<", 1);
    if (xml.starts_with('&')) {
      const Reference reference = ReadReference(xml).value_or(Reference{U'&', 1});
      repaired += fmt::format("&#{};", static_cast<std::uint32_t>(reference.character));
      xml.remove_prefix(reference.length);
      continue;
    }
    if (xml.starts_with('<')) RequireAtMost(++tags, kMaxXmlTags, "tags");
    if (xml.starts_with("<![CDATA[")) {
      length = xml.find("]]>");
    } else if (xml.starts_with('<')) {
      attributes += AttributesBeyondUsual(xml);
      RequireAtMost(attributes, kMaxAttributes, "attributes on a few elements");
    }
    const std::string_view piece = xml.substr(0, length);
    repaired += piece;
    xml.remove_prefix(piece.size());
  }
  const auto is_forbidden = [](unsigned char c) { return c < ' ' && !xmlIsChar_ch(c); };
  std::replace_if(repaired.begin(), repaired.end(), is_forbidden, ' ');
  return repaired;
}

// libxml2 stops without a word where it meets its own limit on depth.
void CheckDepth(const xmlNode* node, std::size_t depth) {
  for (; node; node = node->next) {
    RequireAtMost(depth, kMaxNesting, "levels of nesting");
    CheckDepth(node->children, depth + 1);
  }
}

}  // namespace

std::string XmlElement::Name() const {
  const std::string_view name = ViewOf(node_->name);
  return LowerAscii(name.substr(name.rfind(':') + 1));
}

std::string XmlElement::Namespace() const {
  const std::string_view name = ViewOf(node_->name);
  return std::string(node_->ns ? ViewOf(node_->ns->href) : name.substr(0, name.rfind(':') + 1));
}

std::string XmlElement::Text() const { return TakeText(xmlNodeGetContent(node_)); }

std::string XmlElement::Attribute(const char* name) const {
  return TakeText(xmlGetProp(node_, BAD_CAST name));
}

std::vector<XmlElement> XmlElement::Children() const {
  std::vector<XmlElement> children;
  for (xmlNode* child = xmlFirstElementChild(node_); child; child = xmlNextElementSibling(child)) {
    children.emplace_back(child);
  }
  return children;
}

XmlDocument::XmlDocument(std::string_view text) : document_(nullptr, xmlFreeDoc) {
  const std::string xml = WithNumericReferences(WithoutProlog(text));
  document_.reset(xmlReadMemory(xml.data(), static_cast<int>(xml.size()), nullptr, "UTF-8",
                                XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOERROR |
                                    XML_PARSE_NOWARNING | XML_PARSE_COMPACT));
  const xmlNode* root = xmlDocGetRootElement(document_.get());
  if (!root) throw Error(ErrorCode::kBadFile, "The file's XML is too damaged to read.");
  CheckDepth(root, 1);
}

XmlElement XmlDocument::Root() const { return XmlElement(xmlDocGetRootElement(document_.get())); }

}  // namespace amble
