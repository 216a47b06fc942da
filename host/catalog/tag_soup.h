#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace amble {

// Bookmark files leave their tags open, and outlines put raw quotation marks and HTML inside
// attributes. A parser that builds a tree loses entries of both, so this reads single tags.
struct LooseTag {
  std::string name;       // In lower case. A closing tag's starts with "/".
  std::string_view rest;  // All that follows the name, up to the next tag that was asked for.
};

// Visits the tags whose names, separated by "|", are given. Skips comments.
void ScanTags(std::string_view text, std::string_view names,
              const std::function<void(const LooseTag&)>& visit);

class Attributes {
 public:
  enum class Quoting {
    kStrict,  // A value ends at the next quotation mark, and the tag at the next ">".
    kSloppy,  // A quotation mark ends a value only where the tag can go on from there.
  };

  explicit Attributes(const LooseTag& tag, Quoting quoting = Quoting::kStrict);

  // The value, unescaped and trimmed; empty if there is none. `name` is in lower case.
  std::string operator[](std::string_view name) const;

  // What follows the tag.
  std::string_view content() const { return content_; }

 private:
  std::vector<std::pair<std::string, std::string_view>> values_;
  std::string_view content_;
};

}  // namespace amble
