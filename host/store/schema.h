#pragma once

#include "store/database.h"

namespace amble {

// How many of the migrations in schema/store/ the database has had; zero for an empty one.
int SchemaVersion(Database& db);

// Throws kStoreNewer for a store from a later release.
void RequireReadableVersion(Database& db);

// Each throws DamagedStore. The first reads every page.
void RequireSound(Database& db);
void RequireAmbleStore(Database& db);

// Applies the missing migrations, all or none.
void Migrate(Database& db);

}  // namespace amble
