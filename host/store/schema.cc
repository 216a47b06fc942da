#include "store/schema.h"

#include <fmt/core.h>
#include <migrations.h>

namespace amble {
namespace {

constexpr int kLatestSchema = kMigrations.size();
constexpr int kApplicationId = 0x416D626C;  // "Ambl"

}  // namespace

int SchemaVersion(Database& db) { return db.Find<int>("PRAGMA user_version").value(); }

void RequireReadableVersion(Database& db) {
  if (SchemaVersion(db) <= kLatestSchema) return;
  throw Error(ErrorCode::kStoreNewer,
              "This data was written by a newer Amble and has been left untouched. Update Amble to "
              "open it.");
}

void RequireSound(Database& db) {
  const std::string finding = db.Find<std::string>("PRAGMA integrity_check(1)").value();
  if (finding != "ok") throw DamagedStore(finding);
}

void RequireAmbleStore(Database& db) {
  if (db.Find<int>("PRAGMA application_id") != kApplicationId) throw DamagedStore("not Amble's");
}

void Migrate(Database& db) {
  if (SchemaVersion(db) == kLatestSchema) return;
  Transaction transaction(db, Transaction::Mode::kWrite);
  for (int version = SchemaVersion(db); version < kLatestSchema; ++version) {
    db.RunScript(std::string(kMigrations.at(version)));
  }
  db.RunScript(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}", kLatestSchema,
                           kApplicationId));
  transaction.Commit();
}

}  // namespace amble
