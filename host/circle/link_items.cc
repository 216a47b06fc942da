#include "circle/link_items.h"

#include "base/bytes.h"
#include "catalog/unicode.h"
#include "catalog/url.h"
#include "circle/record_json.h"

namespace amble {
namespace {

Json ValueJson(std::monostate /*removed*/) { return nullptr; }

Json ValueJson(const LinkedSite& s) {
  return {{"name", s.name},         {"url", s.url},
          {"feed", s.feed},         {"title", s.title},
          {"public", s.is_public},  {"bookmarked", s.bookmarked},
          {"category", s.category}, {"provisional", s.provisional}};
}

Json ValueJson(const LinkedSearch& search) {
  Json views = Json::array();
  for (const LinkedView& v : search.views) {
    views.push_back({{"site", v.site},
                     {"at", v.at},
                     {"url", v.url},
                     {"title", v.title},
                     {"host", v.host},
                     {"is_home", v.is_home},
                     {"chance", v.chance},
                     {"engagement", v.engagement},
                     {"verdict", kSharedVerdictNames[v.verdict]},
                     {"approved_url", v.approved_url},
                     {"approved_title", v.approved_title}});
  }
  return {{"last_at", search.last_at},
          {"found_alone", search.found_alone},
          {"added_site", search.added_site},
          {"views", std::move(views)}};
}

Json ValueJson(const LinkedEvent& e) {
  return {{"url", e.url}, {"title", e.title}, {"kind", kEventKindNames[e.kind]},
          {"at", e.at},   {"ms", e.ms},       {"depth", e.depth}};
}

std::string ReadAddress(const Request& fields, std::string_view key) {
  return RequireUrl(fields.Text(key)).ToString();
}

std::string ReadAddressIfAny(const Request& fields, std::string_view key) {
  return fields.Text(key).empty() ? "" : ReadAddress(fields, key);
}

LinkedSite ReadLinkedSite(const Request& fields) {
  return {ReadSiteName(fields, "name"),
          ReadAddress(fields, "url"),
          ReadAddressIfAny(fields, "feed"),
          CleanText(fields.Text("title")),
          CleanText(fields.Text("category"), kMaxCategoryLength),
          fields.Flag("public"),
          fields.Flag("bookmarked"),
          fields.Flag("provisional")};
}

LinkedView ReadLinkedView(const Request& fields) {
  const Verdict verdict = fields.Choice("verdict", kSharedVerdictNames);
  return {ReadSiteName(fields, "site"),
          fields.Time("at"),
          ReadAddress(fields, "url"),
          CleanText(fields.Text("title")),
          ReadSiteName(fields, "host"),
          fields.Flag("is_home"),
          fields.Number("chance", 0, 1),
          fields.Number("engagement", 0, 1),
          verdict,
          verdict == Verdict::kApproved ? ReadAddress(fields, "approved_url") : "",
          CleanText(fields.Text("approved_title"))};
}

LinkedSearch ReadLinkedSearch(const Request& fields) {
  LinkedSearch search{fields.Time("last_at"), fields.Flag("found_alone"), fields.Flag("added_site"),
                      ReadEach(fields, "views", kMostLinkedViews, ReadLinkedView)};
  RequireOneApprovalAtMost(search.views);
  return search;
}

LinkedEvent ReadLinkedEvent(const Request& fields) {
  return {ReadAddress(fields, "url"),
          CleanText(fields.Text("title")),
          fields.Choice("kind", kEventKindNames),
          fields.Time("at"),
          fields.Integer("ms", 0, kDay),
          fields.Number("depth", 0, 1)};
}

// Keys use all 64 bits, which a JSON number would not keep.
std::string KeyText(std::int64_t key) {
  std::string bytes;
  for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(key >> shift);
  return ToHex(bytes);
}

std::int64_t ReadItemKey(const Request& fields) {
  const std::string& text = fields.Text("key");
  std::uint64_t key = 0;
  for (const unsigned char byte : FromHex(text)) key = key << 8 | byte;
  if (KeyText(static_cast<std::int64_t>(key)) != text) {
    throw Error(ErrorCode::kBadValue, "\"key\" must be 16 hexadecimal digits.");
  }
  return static_cast<std::int64_t>(key);
}

}  // namespace

Json LinkItemJson(const LinkItem& item) {
  return {{"kind", kItemKindNames[item.kind]},
          {"key", KeyText(item.key)},
          {"revision", item.version.revision},
          {"writer", item.version.writer},
          {"forgotten", item.forgotten},
          {"value", std::visit([](const auto& value) { return ValueJson(value); }, item.value)}};
}

LinkItem ReadLinkItem(const Request& fields) {
  LinkItem item{fields.Choice("kind", kItemKindNames),
                ReadItemKey(fields),
                {fields.Integer("revision", -kLastRevision), fields.Integer("writer")},
                fields.Flag("forgotten")};
  if (!fields.Has("value")) return item;
  const Request value = fields.Object("value");
  if (item.kind == ItemKind::kSearch) {
    item.value = ReadLinkedSearch(value);
  } else if (item.kind == ItemKind::kEvent) {
    item.value = ReadLinkedEvent(value);
  } else if (item.key == StableHash(value.Text("name"))) {
    item.value = ReadLinkedSite(value);
  } else {
    throw Error(ErrorCode::kBadValue, "\"key\" must be the hash of the site's name.");
  }
  return item;
}

std::size_t BytesOf(const LinkItem& item) { return ToText(LinkItemJson(item)).size(); }

}  // namespace amble
