#include "store/open.h"

#include <fmt/core.h>

#include "platform/folders.h"
#include "store/backups.h"
#include "store/notices.h"
#include "store/revisions.h"
#include "store/schema.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Database> Connect(const fs::path& folder) {
  MakePrivateFile(StoreFile(folder));
  auto store = std::make_unique<Database>(StoreFile(folder));
  RequireReadableVersion(*store);
  // Forgetting rewrites the whole file, so zeroing freed pages would only slow every other write.
  store->RunScript(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
      "PRAGMA secure_delete = OFF; PRAGMA journal_size_limit = 8388608");
  return store;
}

void RequireUsableBackup(const fs::path& file) {
  Database source(file);
  RequireSound(source);
  RequireAmbleStore(source);
  RequireReadableVersion(source);
}

// A new store is filled from the backups, if there are any. `loss` says what became of the old one.
std::unique_ptr<Database> Rebuild(const fs::path& folder, Millis now, const std::string& loss) {
  auto store = Connect(folder);
  for (const Backup& backup : ListBackups(folder)) {
    try {
      RequireUsableBackup(backup.file);
    } catch (const DamagedStore&) {
      continue;
    }
    ReplaceContents(*store, backup.file);
    AddNotice(*store, now, "restored",
              fmt::format("{} The backup {} took over.", loss, backup.file.filename().string()));
    return store;
  }
  Migrate(*store);
  AddNotice(*store, now, "reset", loss + " There was no good backup, so Amble started afresh.");
  return store;
}

std::unique_ptr<Database> OpenOrRecover(const fs::path& folder, Millis now, bool check_whole) {
  MakePrivateFolder(folder);
  // Creating and recovering take several steps, which two hosts must not interleave.
  const FolderLock lock(folder);
  try {
    auto store = Connect(folder);
    if (check_whole) RequireSound(*store);
    if (SchemaVersion(*store) > 0 || ListBackups(folder).empty()) {
      Migrate(*store);
      return store;
    }
  } catch (const DamagedStore&) {
    const fs::path aside = SetAside(StoreFile(folder), now);
    return Rebuild(folder, now,
                   fmt::format("The store was damaged and is kept as {}.", aside.string()));
  }
  return Rebuild(folder, now, "The store was missing or empty.");
}

}  // namespace

fs::path StoreFile(const fs::path& folder) { return folder / "amble.db"; }

std::unique_ptr<Database> OpenStore(const fs::path& folder, Millis now) {
  return OpenOrRecover(folder, now, /*check_whole=*/false);
}

std::unique_ptr<Database> RecoverStore(const fs::path& folder, Millis now) {
  return OpenOrRecover(folder, now, /*check_whole=*/true);
}

void RequireRestorable(const fs::path& file) {
  if (!fs::is_regular_file(file)) {
    throw Error(ErrorCode::kNotFound, fmt::format("There is no backup {}.", file.string()));
  }
  try {
    RequireUsableBackup(file);
  } catch (const DamagedStore&) {
    throw Error(ErrorCode::kBadFile, fmt::format("{} is not a sound Amble backup.", file.string()));
  }
}

void ReplaceContents(Database& store, const fs::path& file) {
  Database(file).CopyTo(store);
  Migrate(store);
  NoteInputsChanged(store);
}

}  // namespace amble
