#pragma once

#include "app/operations.h"

namespace amble {

Json OnHello(Core& core, const Request& request);
Json OnDismissNotice(Core& core, const Request& request);
Json OnMaintain(Core& core, const Request& request);
Json OnBackups(Core& core, const Request& request);
Json OnBackup(Core& core, const Request& request);
Json OnRestore(Core& core, const Request& request);

// Replaces the store with any backup file. What it replaces becomes an automatic backup.
void RestoreFrom(Core& core, const std::filesystem::path& file, Millis now);

}  // namespace amble
