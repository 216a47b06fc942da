#include <fmt/format.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/shell.h"
#include "cli/table.h"

namespace amble {
namespace {

// As it would be typed.
std::string SettingText(const Json& value) {
  if (value.is_null() || value == Json::array()) return "none";
  if (value.is_array())
    return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), ","));
  return value.is_string() ? value.get<std::string>() : ToText(value);
}

// Words carry no type, so the setting's default says how to read them.
Json SettingValue(const std::string& key, const std::string& text) {
  const Json usual = ToJson(Settings()).value(key, Json());
  if (text == "none" && !usual.is_string()) return usual.is_array() ? Json::array() : Json();
  if (usual.is_array()) return SplitText(text, ",");
  const Json literal = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  const bool is_literal = literal.is_number() || literal.is_boolean();
  return is_literal && key != "only_category" ? literal : Json(text);
}

void RunConfig(Shell& shell) {
  const Json settings = shell.Ask("settings");
  shell.Print(settings, [&] {
    Table table({"Setting", "Value"});
    for (const auto& setting : settings.items())
      table.Add({setting.key(), SettingText(setting.value())});
    table.Print();
  });
}

void RunConfigGet(Shell& shell) {
  const Json settings = shell.Ask("settings");
  const std::string key = shell.Text("KEY");
  if (!settings.contains(key)) {
    throw Error(ErrorCode::kBadValue, fmt::format("There is no setting \"{}\".", key));
  }
  shell.Print(settings[key], SettingText(settings[key]));
}

void RunConfigSet(Shell& shell) {
  const std::string key = shell.Text("KEY");
  const Json values = Json::object({{key, SettingValue(key, shell.Text("VALUE"))}});
  const Json settings = shell.Ask("configure", {{"values", values}});
  shell.Print(settings, fmt::format("{} is {}.", key, SettingText(settings[key])));
}

}  // namespace

Commands SettingsCommands() {
  using enum Parameter::Kind;
  const Parameter key{"KEY", kRequired, "One of the settings that `amble config` lists"};
  return {
      {"config",
       "List the settings, which all of your browsers share",
       {},
       {"amble config"},
       RunConfig},
      {"config get", "Print a setting", {key}, {"amble config get learner"}, RunConfigGet},
      {"config set",
       "Change a setting",
       {key, {"VALUE", kRequired, "Lists are separated by commas; none clears one"}},
       {"amble config set adventure 0.8", "amble config set learner paper",
        "amble config set excluded 'bank.example,*.intranet.example'",
        "amble config set paused true"},
       RunConfigSet},
  };
}

}  // namespace amble
