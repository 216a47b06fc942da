#pragma once

#include <filesystem>

#include "setup/remark.h"

namespace amble {

// Deletes the store, with the circles' keys in it, its backups and the logs. AMBLE_HOME may name a
// folder that holds other files too, and those stay.
Remark Purge(const std::filesystem::path& folder);

}  // namespace amble
