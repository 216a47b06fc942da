#include "setup/purge.h"

#include <fmt/core.h>

#include "platform/folders.h"
#include "store/backups.h"
#include "store/open.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

void RemoveStoreAndLogs(const fs::path& folder) {
  for (const fs::path& file : EntriesOf(folder)) {
    const bool is_store = file.string().starts_with(StoreFile(folder).string());
    const bool is_log = file.extension() == ".log" && file.stem().stem() == "amble";
    if (is_store || is_log) fs::remove(file);
  }
  RemoveIfEmpty(folder);
}

}  // namespace

Remark Purge(const fs::path& folder) {
  // The backups go first, or a running host would restore the store from them.
  for (const Backup& backup : ListBackups(folder)) fs::remove(backup.file);
  for (const fs::path& file : EntriesOf(folder / "backups")) {
    if (file.string().ends_with(".db.partial")) fs::remove(file);
  }
  for (const fs::path& aside : ListSetAside(folder)) RemoveStoreAndLogs(aside);
  RemoveIfEmpty(folder / "backups");
  RemoveIfEmpty(folder / "damaged");
  RemoveStoreAndLogs(folder);
  return {Remark::Level::kOk, "Amble",
          fmt::format("Deleted the data in {}{}", folder.string(),
                      EntriesOf(folder).empty() ? "" : ", and left the other files there.")};
}

}  // namespace amble
