#include "app/settings.h"

#include <fmt/core.h>

#include "app/addresses.h"
#include "base/bytes.h"
#include "base/text.h"
#include "store/settings.h"

namespace amble {
namespace {

constexpr auto kSensingNames = NamesFor<Sensing>("unset", "all", "ambled", "none");
constexpr auto kRatingNames = NamesFor<Rating>("inverse_square", "geometric", "linear");
constexpr auto kGroupingNames = NamesFor<bool>("sites", "categories");

constexpr std::size_t kMostListEntries = 2000;
constexpr std::size_t kLongestListEntry = 500;

std::vector<std::string> ReadEntries(const Request& values, std::string_view key) {
  std::vector<std::string> entries;
  for (const std::string& text : values.Texts(key, kMostListEntries)) {
    if (text.size() > kLongestListEntry) {
      throw Error(ErrorCode::kBadValue, fmt::format("An entry of \"{}\" is longer than {} bytes.",
                                                    key, kLongestListEntry));
    }
    const std::string_view entry = Trimmed(text);
    if (std::ranges::count(entries, entry) == 0) entries.emplace_back(entry);
  }
  return entries;
}

// "en-GB" is kept as "en", since that is all that is compared.
std::vector<std::string> ReadLanguages(const Request& values) {
  std::vector<std::string> languages = ReadEntries(values, "languages");
  for (std::string& language : languages) {
    const std::string code = LowerAscii(language.substr(0, language.find_first_of("-_")));
    if (code.size() < 2 || code.size() > 3 ||
        !std::ranges::all_of(code, [](char c) { return c >= 'a' && c <= 'z'; })) {
      throw Error(ErrorCode::kBadValue,
                  fmt::format(R"("{}" is not a language code such as "en" or "de".)", language));
    }
    language = code;
  }
  return languages;
}

std::optional<double> ReadGain(const Request& values) {
  const Json& gain = values.Value("gain");
  if (gain == "1/k") return std::nullopt;
  if (gain.is_number() && gain > 0 && gain <= 1e6) return gain.get<double>();
  throw Error(ErrorCode::kBadValue, "\"gain\" must be 1/k or a number above 0, up to a million.");
}

void ApplyChange(Settings& s, const std::string& key, const Request& values) {
  if (key == "learner") {
    const bool is_default = values.Value(key) == "default";
    s.learner = is_default ? Settings().learner : values.Choice(key, kLearnerNames);
  } else if (key == "gain") {
    s.paper.gain = ReadGain(values);
  } else if (key == "floor") {
    s.paper.floor = values.Number(key, 1e-12, 1);
  } else if (key == "rating") {
    s.paper.rating = values.Choice(key, kRatingNames);
  } else if (key == "grouping") {
    s.paper.over_categories = values.Choice(key, kGroupingNames);
  } else if (key == "adventure") {
    s.adventure = values.Number(key, 0, 1);
  } else if (key == "interests") {
    s.interests = ReadEntries(values, key);
  } else if (key == "only_category") {
    s.only_category = values.Has(key) ? std::optional(values.Text(key)) : std::nullopt;
  } else if (key == "left_out") {
    s.left_out = ReadEntries(values, key);
  } else if (key == "languages") {
    s.languages = ReadLanguages(values);
  } else if (key == "sensing") {
    s.sensing = values.Choice(key, kSensingNames);
  } else if (key == "paused") {
    s.paused = values.Flag(key);
  } else if (key == "excluded") {
    s.excluded = ReadEntries(values, key);
    for (std::string& pattern : s.excluded) pattern = ExclusionPattern(pattern);
  } else if (key == "fold_after_days") {
    s.fold_after_days = values.FindInteger(key, 1, 36'500);
  } else if (key == "preload") {
    s.preload = values.Flag(key);
  } else {
    throw Error(ErrorCode::kBadValue, fmt::format("There is no setting \"{}\".", CutText(key, 60)));
  }
}

}  // namespace

Json ToJson(const Settings& s) {
  return {{"learner", kLearnerNames[s.learner]},
          {"gain", s.paper.gain ? Json(*s.paper.gain) : Json("1/k")},
          {"floor", s.paper.floor},
          {"rating", kRatingNames[s.paper.rating]},
          {"grouping", kGroupingNames[s.paper.over_categories]},
          {"adventure", s.adventure},
          {"interests", s.interests},
          {"only_category", OrNull(s.only_category)},
          {"left_out", s.left_out},
          {"languages", s.languages},
          {"sensing", kSensingNames[s.sensing]},
          {"paused", s.paused},
          {"excluded", s.excluded},
          {"fold_after_days", OrNull(s.fold_after_days)},
          {"preload", s.preload}};
}

Settings WithChanges(Settings settings, const Json& changes) {
  for (const auto& change : changes.items()) {
    ApplyChange(settings, change.key(), Request(changes, 0));
  }
  return settings;
}

Settings LoadSettings(Database& db) {
  Json stored = Json::object();
  for (const auto& [key, text] : ReadSettingTexts(db)) {
    stored[key] = ParseJson(text, ErrorCode::kStoreFailed);
  }
  return WithChanges({}, stored);
}

}  // namespace amble
