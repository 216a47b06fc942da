#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/request.h"
#include "learning/learner.h"
#include "store/database.h"

namespace amble {

enum class LearnerKind { kAmble, kPaper };
inline constexpr auto kLearnerNames = NamesFor<LearnerKind>("amble", "paper");

enum class Sensing { kUnset, kAll, kAmbled, kNone };

struct Settings {
  LearnerKind learner = LearnerKind::kAmble;
  PaperSettings paper;
  double adventure = AmbleSettings().adventure;
  std::vector<std::string> interests;
  std::optional<std::string> only_category;
  std::vector<std::string> left_out;
  std::vector<std::string> languages;
  Sensing sensing = Sensing::kUnset;
  bool paused = false;
  std::vector<std::string> excluded;
  std::optional<std::int64_t> fold_after_days;
  bool preload = false;

  bool SensesNothing() const { return paused || sensing == Sensing::kNone; }
};

Json ToJson(const Settings& settings);

// Throws an Error for an unknown key or a value out of range.
Settings WithChanges(Settings settings, const Json& changes);

Settings LoadSettings(Database& db);

}  // namespace amble
