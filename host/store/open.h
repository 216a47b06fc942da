#pragma once

#include <filesystem>
#include <memory>

#include "base/time.h"
#include "store/database.h"

namespace amble {

std::filesystem::path StoreFile(const std::filesystem::path& folder);

// Opens the store in `folder`, creating or migrating it. A store from a newer release is refused
// untouched. One that is damaged or gone is replaced by the last good backup, with a notice.
std::unique_ptr<Database> OpenStore(const std::filesystem::path& folder, Millis now);

// For a store that threw DamagedStore while in use. Replaces it as OpenStore would, unless a full
// check finds it sound or another host has already done so.
std::unique_ptr<Database> RecoverStore(const std::filesystem::path& folder, Millis now);

// Throws an Error unless `file` is a sound store that this release can read.
void RequireRestorable(const std::filesystem::path& file);

// Makes such a file the store's contents, for every host that has it open.
void ReplaceContents(Database& store, const std::filesystem::path& file);

}  // namespace amble
