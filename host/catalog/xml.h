#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct _xmlDoc;   // NOLINT(bugprone-reserved-identifier): libxml2's own names.
struct _xmlNode;  // NOLINT(bugprone-reserved-identifier)

namespace amble {

// A view of an element of an XmlDocument.
class XmlElement {
 public:
  explicit XmlElement(_xmlNode* node) : node_(node) {}

  // In lower case and without a namespace prefix.
  std::string Name() const;
  // The namespace's address; for a prefix that was never declared, the prefix.
  std::string Namespace() const;
  // Trimmed, with the text of the elements inside it.
  std::string Text() const;
  // Whatever its namespace: "base" finds xml:base.
  std::string Attribute(const char* name) const;
  std::vector<XmlElement> Children() const;

 private:
  _xmlNode* node_;
};

// Reads UTF-8 XML, also with the slips that feeds make: HTML's entities, a bare "&", control
// characters, a missing end. It never reads a DTD, so it opens no file and expands no entity.
class XmlDocument {
 public:
  explicit XmlDocument(std::string_view text);

  XmlElement Root() const;

 private:
  std::unique_ptr<_xmlDoc, void (*)(_xmlDoc*)> document_;
};

}  // namespace amble
