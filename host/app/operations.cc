#include "app/operations.h"

#include <fmt/core.h>

#include "app/ambling/feedback.h"
#include "app/ambling/next.h"
#include "app/ambling/progress.h"
#include "app/catalog/due_fetches.h"
#include "app/catalog/fetched.h"
#include "app/catalog/imports.h"
#include "app/catalog/sites.h"
#include "app/catalog/sources.h"
#include "app/catalog/suggestions.h"
#include "app/circles/membership.h"
#include "app/circles/sync.h"
#include "app/circles/views.h"
#include "app/configure.h"
#include "app/exports/exports.h"
#include "app/trust/events.h"
#include "app/trust/forget.h"
#include "app/trust/scores.h"
#include "app/trust/search.h"
#include "app/upkeep.h"
#include "base/bytes.h"

namespace amble {
namespace {

struct Operation {
  std::string_view type;
  Access access;
  Json (*run)(Core&, const Request&);
};

constexpr auto kOperations = std::to_array<Operation>({
    {"next", Access::kWrite, OnNext},
    {"peek", Access::kRead, OnPeek},
    {"show", Access::kWrite, OnShow},
    {"page_loaded", Access::kWrite, OnPageLoaded},
    {"page_failed", Access::kWrite, OnPageFailed},
    {"approve", Access::kWrite, OnApprove},
    {"unapprove", Access::kWrite, OnUnapprove},
    {"less", Access::kWrite, OnLess},
    {"block", Access::kWrite, OnBlock},
    {"page_state", Access::kRead, OnPageState},
    {"history", Access::kRead, OnHistory},
    {"overview", Access::kRead, OnOverview},

    {"events", Access::kWrite, OnEvents},
    {"trust", Access::kRead, OnTrust},
    {"site_trust", Access::kRead, OnSiteTrust},
    {"rate", Access::kWrite, OnRate},
    {"correlation", Access::kRead, OnCorrelation},
    {"search", Access::kRead, OnSearch},
    {"forget", Access::kOwn, OnForget},

    {"sites", Access::kRead, OnSites},
    {"categories", Access::kRead, OnCategories},
    {"add_site", Access::kWrite, OnAddSite},
    {"move_site", Access::kWrite, OnMoveSite},
    {"starter", Access::kOwn, OnStarter},
    {"add_starter", Access::kOwn, OnAddStarter},
    {"preview_import", Access::kOwn, OnPreviewImport},
    {"import", Access::kOwn, OnImport},
    {"sources", Access::kRead, OnSources},
    {"subscribe", Access::kWrite, OnSubscribe},
    {"remove_source", Access::kWrite, OnRemoveSource},
    {"suggestions", Access::kRead, OnSuggestions},
    {"due_fetches", Access::kOwn, OnDueFetches},
    {"fetched", Access::kOwn, OnFetched},

    {"circles", Access::kRead, OnCircles},
    {"circle_create", Access::kOwn, OnCircleCreate},
    {"circle_join", Access::kOwn, OnCircleJoin},
    {"circle_shared", Access::kRead, OnCircleShared},
    {"circle_sync", Access::kOwn, OnCircleSync},
    {"circle_mute", Access::kOwn, OnCircleMute},
    {"circle_rekey", Access::kOwn, OnCircleRekey},
    {"circle_leave", Access::kOwn, OnCircleLeave},
    {"share_page", Access::kWrite, OnSharePage},

    {"hello", Access::kRead, OnHello},
    {"dismiss_notice", Access::kWrite, OnDismissNotice},
    {"settings", Access::kRead, OnSettings},
    {"configure", Access::kWrite, OnConfigure},
    {"export", Access::kRead, OnExport},
    {"import_learned", Access::kWrite, OnImportLearned},
    {"maintain", Access::kOwn, OnMaintain},
    {"backups", Access::kOwn, OnBackups},
    {"backup", Access::kOwn, OnBackup},
    {"restore", Access::kOwn, OnRestore},
});

}  // namespace

Json RunOperation(Core& core, std::string_view type, const Request& request) {
  const auto* operation = std::ranges::find(kOperations, type, &Operation::type);
  if (operation == kOperations.end()) {
    throw Error(ErrorCode::kUnknownType,
                fmt::format("This host knows no message \"{}\".", CutText(type, 60)));
  }
  Json result;
  core.Perform(operation->access, request.now(), [&] { result = operation->run(core, request); });
  return result;
}

}  // namespace amble
