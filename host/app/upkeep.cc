#include "app/upkeep.h"

#include <fmt/core.h>

#include "base/version.h"
#include "store/backups.h"
#include "store/forgetting.h"
#include "store/notices.h"
#include "store/open.h"
#include "store/trust/events.h"

namespace amble {
namespace {

void FoldOldPages(Core& core, Millis now) {
  Transaction transaction(core.db(), Transaction::Mode::kWrite);
  const auto days = core.settings().fold_after_days;
  const bool folded = days && FoldPages(core.db(), now - *days * kDay, now) > 0;
  transaction.Commit();
  // The backups are left to age out: replacing them every day would leave only ever one.
  if (folded) EraseDeletedRows(core.db());
}

bool IsBackupDue(const std::filesystem::path& folder, Millis now) {
  const auto backups = ListBackups(folder);
  return backups.empty() || std::abs(now - backups.front().at) >= kDay;
}

}  // namespace

Json OnHello(Core& core, const Request& /*request*/) {
  Json notices = Json::array();
  for (const auto& [id, at, kind, detail] : ListNotices(core.db())) {
    notices.push_back({{"id", id}, {"at", at}, {"kind", kind}, {"detail", detail}});
  }
  return {{"version", Version()}, {"protocol", kProtocol}, {"notices", notices}};
}

Json OnDismissNotice(Core& core, const Request& request) {
  RemoveNotice(core.db(), request.Integer("notice"));
  return Done();
}

Json OnMaintain(Core& core, const Request& request) {
  const Millis now = request.now();
  if (IsBackupDue(core.folder(), now)) FoldOldPages(core, now);
  ScrubIfDue(core.db(), core.folder(), now);
  if (IsBackupDue(core.folder(), now)) RotateBackups(core.db(), core.folder(), now);
  return Done();
}

Json OnBackups(Core& core, const Request& /*request*/) {
  Json backups = Json::array();
  for (const Backup& backup : ListBackups(core.folder())) {
    backups.push_back({{"name", backup.file.filename().string()},
                       {"at", backup.at},
                       {"bytes", std::filesystem::file_size(backup.file)}});
  }
  return {{"backups", backups}};
}

Json OnBackup(Core& core, const Request& request) {
  return {
      {"name", RotateBackups(core.db(), core.folder(), request.now()).file.filename().string()}};
}

void RestoreFrom(Core& core, const std::filesystem::path& file, Millis now) {
  RequireRestorable(file);
  // One more than usual, or this could rotate out the very file that is being restored.
  RotateBackups(core.db(), core.folder(), now, ListBackups(core.folder()).size() + 1);
  ReplaceContents(core.db(), file);
}

Json OnRestore(Core& core, const Request& request) {
  const std::string& name = request.Text("name");
  for (const Backup& backup : ListBackups(core.folder())) {
    if (backup.file.filename() != name) continue;
    RestoreFrom(core, backup.file, request.now());
    return Done();
  }
  throw Error(ErrorCode::kNotFound, fmt::format("There is no backup \"{}\".", name));
}

}  // namespace amble
