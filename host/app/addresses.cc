#include "app/addresses.h"

#include <kept_parameters.h>

#include "base/bytes.h"
#include "base/text.h"

namespace amble {
namespace {

constexpr std::size_t kLongestTitle = 500;

bool NamesAPage(std::string_view parameter) {
  static const auto kept = Json::parse(kKeptParametersJson[0]).get<std::vector<std::string>>();
  return std::ranges::count(kept, parameter.substr(0, parameter.find('='))) > 0;
}

bool MatchesWildcards(std::string_view pattern, std::string_view text) {
  const std::size_t first = pattern.find('*');
  if (first == std::string_view::npos) return pattern == text;
  const std::size_t last = pattern.rfind('*');
  if (!text.starts_with(pattern.substr(0, first))) return false;
  text.remove_prefix(first);
  for (const std::string_view piece : SplitText(pattern.substr(first, last - first), "*")) {
    const std::size_t found = text.find(piece);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + piece.size());
  }
  return text.ends_with(pattern.substr(last + 1));
}

bool MatchesPattern(std::string_view pattern, const std::string& site, const std::string& path) {
  const std::size_t slash = std::min(pattern.find('/'), pattern.size());
  const std::string host(pattern.substr(0, slash));
  return (MatchesWildcards(host, site) || MatchesWildcards("*." + host, site)) &&
         MatchesWildcards(std::string(pattern.substr(slash)) + "*", path);
}

}  // namespace

KeptPage KeepPage(Url url, std::string_view title) {
  std::string query;
  for (const std::string_view parameter : SplitText(url.query, "&")) {
    if (NamesAPage(parameter)) {
      query.append(query.empty() ? "" : "&").append(parameter);
    } else {
      title = {};
    }
  }
  url.query = query;
  url.fragment.clear();
  return {HostSite(url), url.ToString(), std::string(title)};
}

std::string KeptTitle(const Request& request) {
  return std::string(CutText(Trimmed(request.TextOr("title", "")), kLongestTitle));
}

Url RequireAddress(std::string_view text) {
  const bool has_scheme = text.find("://") != std::string_view::npos;
  return RequireUrl((has_scheme ? "" : "https://") + std::string(Trimmed(text)));
}

std::string ExclusionPattern(std::string_view typed) {
  // Letters stand in for "*", which no host name may hold, while the rest is read as an address.
  constexpr std::string_view kStandIn = "zzanytextzz";
  std::string text;
  for (const char c : typed) text += c == '*' ? kStandIn : std::string_view(&c, 1);
  const Url url = RequireAddress(text);
  std::string pattern = HostSite(url) + (url.path == "/" ? "" : LowerAscii(url.path));
  for (auto at = pattern.find(kStandIn); at != std::string::npos; at = pattern.find(kStandIn)) {
    pattern.replace(at, kStandIn.size(), "*");
  }
  return pattern;
}

bool IsExcluded(const std::vector<std::string>& patterns, const Url& url) {
  if (patterns.empty()) return false;
  const std::string site = HostSite(url);
  const std::string path = LowerAscii(url.path);
  return std::ranges::any_of(
      patterns, [&](const std::string& pattern) { return MatchesPattern(pattern, site, path); });
}

}  // namespace amble
