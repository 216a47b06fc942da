#pragma once

#include <filesystem>
#include <vector>

#include "base/time.h"
#include "store/database.h"

namespace amble {

inline constexpr std::size_t kBackupsKept = 7;

struct Backup {
  std::filesystem::path file;
  // Counts up, so that the order of backups does not depend on the clock.
  std::int64_t serial = 0;
  Millis at = 0;
};

// The automatic backups of the store in `folder`, newest first.
std::vector<Backup> ListBackups(const std::filesystem::path& folder);

// Writes a whole copy of the store to `file`, or nothing. Throws DamagedStore if it is not sound.
void WriteBackup(Database& store, const std::filesystem::path& file);

// Adds an automatic backup, then deletes the oldest until `keep` are left.
Backup RotateBackups(Database& store, const std::filesystem::path& folder, Millis now,
                     std::size_t keep = kBackupsKept);

// Moves a damaged store and its journal into a folder of their own, which is returned.
std::filesystem::path SetAside(const std::filesystem::path& store_file, Millis now);
std::vector<std::filesystem::path> ListSetAside(const std::filesystem::path& folder);

}  // namespace amble
