#include "app/configure.h"

#include <fmt/core.h>

#include "app/circles/digest.h"
#include "store/catalog/sites.h"
#include "store/settings.h"
#include "store/snapshots.h"
#include "store/trust/blackouts.h"

namespace amble {

void Configure(Core& core, const Json& changes, Millis now) {
  const Settings before = core.settings();
  const Settings after = WithChanges(before, changes);
  const std::string only = after.only_category.value_or("");
  if (changes.contains("only_category") && !only.empty() && !FindCategory(core.db(), only)) {
    throw Error(ErrorCode::kNotFound, fmt::format("The catalog has no category \"{}\".", only));
  }

  const Json values = ToJson(after);
  for (const auto& change : changes.items()) {
    WriteSettingText(core.db(), change.key(), ToText(values.at(change.key())));
  }
  if (after.SensesNothing() != before.SensesNothing()) {
    (after.SensesNothing() ? BeginPause : EndPause)(core.db(), now);
  }
  if (after.learner != before.learner) {
    WriteCircleCells(core.db(), kLearnerNames[LearnerKind::kPaper], CommonStrategies(core, now));
  }
  // Another learner takes in the history now, so that Next need not.
  if (changes.contains("learner") || changes.contains("grouping")) core.SaveLearning();
}

Json OnSettings(Core& core, const Request& /*request*/) { return ToJson(core.settings()); }

Json OnConfigure(Core& core, const Request& request) {
  request.Object("values");
  Configure(core, request.Value("values"), request.now());
  return OnSettings(core, request);
}

}  // namespace amble
