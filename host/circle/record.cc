#include "circle/record.h"

#include <fmt/core.h>

#include "base/bytes.h"
#include "catalog/reach.h"
#include "catalog/unicode.h"
#include "circle/invite.h"
#include "circle/record_json.h"

namespace amble {
namespace {

// In the order of Record::body.
enum class RecordKind { kCard, kDay, kPart, kMove };
constexpr auto kRecordKindNames = NamesFor<RecordKind>("card", "day", "part", "move");

constexpr JsonLimits kRecordLimits{.depth = 8, .values = 400'000};
constexpr std::int64_t kMostClicks = 1'000'000;

Json BodyJson(const Card& card) { return {{"name", card.name}}; }

Json SharedViewJson(const SharedView& view) {
  Json json = {{"site", view.site}};
  if (view.verdict != Verdict::kSkipped) json["verdict"] = kSharedVerdictNames[view.verdict];
  if (view.engagement > 0) json["engagement"] = view.engagement;
  if (view.verdict == Verdict::kApproved) {
    json.update({{"clicks", view.clicks}, {"chance", view.chance}});
  }
  return json;
}

Json BodyJson(const Day& day) {
  Json json = {{"day", day.day},
               {"searches", Json::array()},
               {"scores", Json::array()},
               {"pages", Json::array()}};
  for (const SharedSearch& search : day.searches) {
    Json& views = json["searches"].emplace_back()["views"];
    for (const SharedView& view : search) views.push_back(SharedViewJson(view));
  }
  for (const auto& [site, score] : day.scores) {
    json["scores"].push_back({{"site", site}, {"score", score}});
  }
  for (const auto& [site, url, title] : day.pages) {
    json["pages"].push_back({{"site", site}, {"url", url}, {"title", title}});
  }
  return json;
}

Json BodyJson(const Part& part) {
  Json json = {{"number", part.number}, {"items", Json::array()}};
  for (const LinkItem& item : part.items) json["items"].push_back(LinkItemJson(item));
  return json;
}

Json BodyJson(const Move& move) {
  Json json = {{"boxes", Json::array()}};
  for (const auto& [member, box] : move.boxes) {
    json["boxes"].push_back({{"member", member}, {"box", ToBase64(box)}});
  }
  return json;
}

SharedView ReadSharedView(const Request& fields) {
  SharedView view{.site = ReadSiteName(fields, "site")};
  if (fields.Has("verdict")) view.verdict = fields.Choice("verdict", kSharedVerdictNames);
  if (fields.Has("engagement")) view.engagement = fields.Number("engagement", 0, 1);
  if (view.verdict == Verdict::kApproved) {
    view.clicks = fields.Integer("clicks", 1, kMostClicks);
    view.chance = fields.Number("chance", 0, 1);
  }
  return view;
}

SharedPage ReadSharedPage(const Request& fields) {
  const Url url = RequireUrl(fields.Text("url"));
  if (IsPrivateAddress(url)) return {};
  return {ReadSiteName(fields, "site"), url.ToString(), CleanText(fields.Text("title"))};
}

Day ReadDay(const Request& fields) {
  Day day{.day = fields.Time("day")};
  if (day.day != StartOfUtcDay(day.day)) {
    throw Error(ErrorCode::kBadValue, "\"day\" must be the start of a UTC date.");
  }
  std::size_t views = 0;
  day.searches = ReadEach(fields, "searches", kMostViewsADay, [&](const Request& entry) {
    SharedSearch search = ReadEach(entry, "views", kMostViewsADay, ReadSharedView);
    RequireOneApprovalAtMost(search);
    RequireAtMost(views += search.size(), kMostViewsADay, "pages shown in a day");
    return search;
  });
  const auto scores = ReadEach(fields, "scores", kMostViewsADay, [](const Request& entry) {
    return std::pair(ReadSiteName(entry, "site"), entry.Number("score", 0, 1));
  });
  day.scores = {scores.begin(), scores.end()};
  day.pages = ReadEach(fields, "pages", kMostPagesADay, ReadSharedPage);
  std::erase(day.pages, SharedPage());
  return day;
}

Move ReadMove(const Request& fields) {
  const auto boxes = ReadEach(fields, "boxes", kMostMembers, [](const Request& entry) {
    if (!IsMemberKey(entry.Text("member"))) {
      throw Error(ErrorCode::kBadValue, "\"member\" must be a member's key.");
    }
    return std::pair(entry.Text("member"), FromBase64(entry.Text("box")));
  });
  return {{boxes.begin(), boxes.end()}};
}

}  // namespace

std::string ReadSiteName(const Request& fields, std::string_view key) {
  const std::string& name = fields.Text(key);
  const auto is_plain = [](unsigned char c) { return c >= ' ' && c != 0x7F; };
  if (name.empty() || name.size() > kMaxUrlBytes || !std::ranges::all_of(name, is_plain)) {
    throw Error(ErrorCode::kBadValue, fmt::format("\"{}\" must be a site's name.", key));
  }
  return name;
}

Slot SlotOf(const Record& record) {
  if (const auto* day = std::get_if<Day>(&record.body)) return day->day;
  if (const auto* part = std::get_if<Part>(&record.body)) return part->number;
  return kCardSlot;
}

std::string_view KindOf(const Record& record) { return kRecordKindNames.all[record.body.index()]; }

std::string WriteRecord(const Record& record) {
  Json json = std::visit([](const auto& body) { return BodyJson(body); }, record.body);
  json["kind"] = KindOf(record);
  json["revision"] = record.revision;
  return ToText(json);
}

Record ReadRecord(std::string_view text) {
  const Json json = ParseJson(text, ErrorCode::kBadFile, kRecordLimits);
  const Request fields(json, 0);
  Record record{.revision = fields.Integer("revision")};
  switch (fields.Choice("kind", kRecordKindNames)) {
    case RecordKind::kCard:
      record.body = Card{CleanText(fields.Text("name"), kLongestCircleName)};
      break;
    case RecordKind::kDay:
      record.body = ReadDay(fields);
      break;
    case RecordKind::kPart:
      record.body =
          Part{fields.Integer("number"), ReadEach(fields, "items", kMostItemsAPart, ReadLinkItem)};
      break;
    case RecordKind::kMove:
      record.body = ReadMove(fields);
      break;
  }
  return record;
}

}  // namespace amble
