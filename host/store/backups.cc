#include "store/backups.h"

#include <fmt/core.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>

#include "platform/folders.h"
#include "store/schema.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

std::string BackupName(const Backup& backup) {
  return fmt::format("{}-{}.db", backup.serial, backup.at);
}

}  // namespace

std::vector<Backup> ListBackups(const fs::path& folder) {
  std::vector<Backup> backups;
  for (const fs::path& file : EntriesOf(folder / "backups")) {
    Backup backup{.file = file};
    const std::string name = file.filename().string();
    std::sscanf(name.c_str(), "%18" SCNd64 "-%18" SCNd64, &backup.serial, &backup.at);
    if (name == BackupName(backup)) backups.push_back(backup);
  }
  std::ranges::sort(backups, std::greater(), &Backup::serial);
  return backups;
}

void WriteBackup(Database& store, const fs::path& file) {
  const fs::path partial = file.string() + ".partial";
  fs::remove(partial);
  MakePrivateFile(partial);
  try {
    Database copy(partial);
    copy.RunScript("PRAGMA journal_mode = OFF");
    store.CopyTo(copy);
    // Out of WAL mode, a backup stays one file even while it is read.
    copy.RunScript("PRAGMA journal_mode = DELETE");
    RequireSound(copy);
  } catch (const Error&) {
    fs::remove(partial);
    throw;
  }
  fs::rename(partial, file);
}

Backup RotateBackups(Database& store, const fs::path& folder, Millis now, std::size_t keep) {
  MakePrivateFolder(folder / "backups");
  const FolderLock lock(folder / "backups");
  const std::vector<Backup> earlier = ListBackups(folder);
  Backup backup{.serial = earlier.empty() ? 1 : earlier.front().serial + 1, .at = now};
  backup.file = folder / "backups" / BackupName(backup);
  WriteBackup(store, backup.file);

  for (std::size_t i = keep - 1; i < earlier.size(); ++i) fs::remove(earlier[i].file);
  // What a killed backup left behind.
  for (const fs::path& file : EntriesOf(folder / "backups")) {
    if (file.extension().string().starts_with(".partial")) fs::remove(file);
  }
  return backup;
}

fs::path SetAside(const fs::path& store_file, Millis now) {
  const fs::path folder = store_file.parent_path();
  fs::path aside = folder / "damaged" / fmt::format("{}-{}", now, ListSetAside(folder).size() + 1);
  MakePrivateFolder(aside);
  // The journal goes first: left behind by a kill, it would be played into the next store.
  for (const char* suffix : {"-wal", "-shm", ""}) {
    const fs::path file = store_file.string() + suffix;
    if (fs::exists(file)) fs::rename(file, aside / file.filename());
  }
  return aside;
}

std::vector<fs::path> ListSetAside(const fs::path& folder) { return EntriesOf(folder / "damaged"); }

}  // namespace amble
