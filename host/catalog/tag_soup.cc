#include "catalog/tag_soup.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "catalog/limits.h"
#include "catalog/markup.h"

namespace amble {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kNameEnds = " \t\r\n=/<>\"'";

// Removes and returns the start of `text`.
std::string_view Take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

void SkipBlanks(std::string_view& text) { Take(text, text.find_first_not_of(kBlanks)); }

bool ContinuesTag(std::string_view text) {
  SkipBlanks(text);
  if (text.empty() || text.starts_with('>') || text.starts_with("/>")) return true;
  const std::string_view name = Take(text, text.find_first_of(kNameEnds));
  SkipBlanks(text);
  return !name.empty() && text.starts_with('=');
}

std::string_view TakeValue(std::string_view& text, Attributes::Quoting quoting) {
  SkipBlanks(text);
  if (!text.starts_with('"') && !text.starts_with('\'')) {
    return Take(text, text.find_first_of(" \t\r\n>"));
  }
  const char quote = Take(text, 1).front();
  std::size_t end = text.find(quote);
  while (quoting == Attributes::Quoting::kSloppy && end != std::string::npos &&
         !ContinuesTag(text.substr(end + 1))) {
    end = text.find(quote, end + 1);
  }
  const std::string_view value = Take(text, end);
  Take(text, 1);
  return value;
}

}  // namespace

void ScanTags(std::string_view text, std::string_view names,
              const std::function<void(const LooseTag&)>& visit) {
  constexpr std::size_t kLongestName = 12;
  std::optional<LooseTag> open;
  const auto close_at = [&](std::size_t end) {
    if (!open) return;
    open->rest.remove_suffix(text.size() - end);
    visit(*std::exchange(open, std::nullopt));
  };
  const std::size_t last_comment_end = text.rfind("-->");
  for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
    const std::string_view start = text.substr(at + 1, kLongestName);
    if (start.starts_with("!--") && last_comment_end != std::string::npos &&
        at < last_comment_end) {
      close_at(at);
      at = text.find("-->", at);
    } else if (const auto name = LowerAscii(start.substr(0, start.find_first_of(kNameEnds, 1)));
               IsOneOf(name, names)) {
      close_at(at);
      open = {name, text.substr(at + 1 + name.size())};
    }
  }
  close_at(text.size());
}

Attributes::Attributes(const LooseTag& tag, Quoting quoting) {
  std::string_view text = tag.rest;
  while (!text.empty() && (text.front() != '>' || quoting == Quoting::kSloppy)) {
    const std::string_view name = Take(text, text.find_first_of(kNameEnds));
    if (name.empty()) {
      Take(text, 1);
      continue;
    }
    SkipBlanks(text);
    if (!text.starts_with('=')) continue;
    Take(text, 1);
    values_.emplace_back(LowerAscii(name), TakeValue(text, quoting));
    RequireAtMost(values_.size(), kMaxAttributes, "attributes on one element");
  }
  Take(text, 1);
  content_ = text;
}

std::string Attributes::operator[](std::string_view name) const {
  const auto found = std::find_if(values_.begin(), values_.end(),
                                  [&](const auto& value) { return value.first == name; });
  return found == values_.end() ? "" : Unescaped(Trimmed(found->second));
}

}  // namespace amble
