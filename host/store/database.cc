#include "store/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace amble {
namespace {

// Longer than the slowest write, a scrub of a very large store.
constexpr int kBusyTimeoutMs = 30'000;

[[noreturn]] void ThrowStoreError(int code, const char* detail) {
  switch (code & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw DamagedStore(detail);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      throw Error(ErrorCode::kStoreBusy,
                  "Another program is keeping Amble's store locked. Try again in a moment.");
    case SQLITE_FULL:
      throw Error(ErrorCode::kStoreFailed,
                  "The disk is full, so nothing was changed. Free some space and try again.");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
      throw Error(ErrorCode::kStoreFailed,
                  fmt::format("Amble cannot write to its data folder ({}), so nothing was changed. "
                              "Check the folder's permissions and the free space on its disk.",
                              detail));
    default:
      throw Error(ErrorCode::kInternal, fmt::format("The store failed: {}.", detail));
  }
}

auto WithStoreErrors(auto call) {
  try {
    return call();
  } catch (const SQLite::Exception& error) {
    ThrowStoreError(error.getErrorCode(), error.what());
  }
}

}  // namespace

// The slot is empty while its statement runs, so a nested use of the same SQL prepares its own.
Rows::Rows(SQLite::Database& connection, const char* sql, Slot& slot)
    : slot_(slot), statement_(std::move(slot)) {
  if (statement_) return;
  statement_ =
      WithStoreErrors([&] { return std::make_unique<SQLite::Statement>(connection, sql); });
}

Rows::Rows(Rows&& other) noexcept = default;

Rows::~Rows() {
  if (!statement_) return;
  statement_->tryReset();
  slot_ = std::move(statement_);
}

bool Rows::Step() {
  return WithStoreErrors([&] { return statement_->executeStep(); });
}

bool Rows::IsNull(int column) const { return statement_->isColumnNull(column); }

void Rows::BindAt(int index, std::nullopt_t /*null*/) { statement_->bind(index); }
void Rows::BindAt(int index, std::int64_t value) { statement_->bind(index, value); }
void Rows::BindAt(int index, double value) { statement_->bind(index, value); }
void Rows::BindAt(int index, std::string_view value) {
  statement_->bind(index, std::string(value));
}
void Rows::BindAt(int index, Blob value) {
  // SQLite takes a null pointer for NULL, not for an empty blob.
  const void* data = value.bytes.empty() ? "" : value.bytes.data();
  statement_->bind(index, data, static_cast<int>(value.bytes.size()));
}

void Rows::ReadAt(int column, std::int64_t& value) const {
  value = statement_->getColumn(column).getInt64();
}
void Rows::ReadAt(int column, double& value) const {
  value = statement_->getColumn(column).getDouble();
}
void Rows::ReadAt(int column, std::string& value) const {
  Blob blob;
  ReadAt(column, blob);
  value = blob.bytes;
}
void Rows::ReadAt(int column, Blob& value) const {
  const SQLite::Column cell = statement_->getColumn(column);
  const auto* data = static_cast<const char*>(cell.getBlob());
  value.bytes = {data, static_cast<std::size_t>(cell.getBytes())};
}

Database::Database(const std::filesystem::path& file)
    : connection_(WithStoreErrors([&] {
        return std::make_unique<SQLite::Database>(
            file.string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, kBusyTimeoutMs);
      })) {}

Database::~Database() = default;

void Database::RunScript(const std::string& sql) {
  WithStoreErrors([&] { return connection_->exec(sql); });
}

void Database::CopyTo(Database& target) {
  const int outcome = WithStoreErrors(
      [&] { return SQLite::Backup(*target.connection_, *connection_).executeStep(); });
  if (outcome != SQLITE_DONE) ThrowStoreError(outcome, sqlite3_errstr(outcome));
}

bool Database::HasMoved() const {
  int moved = 0;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

Rows Database::Prepare(const char* sql) { return {*connection_, sql, statements_[sql]}; }
int Database::Changes() const { return connection_->getChanges(); }
std::int64_t Database::LastInsertedId() const { return connection_->getLastInsertRowid(); }

// In KiB when negative. SQLite's usual size is 2000.
LargeCache::LargeCache(Database& database) : database_(database) {
  database_.RunScript("PRAGMA cache_size = -200000");
}

LargeCache::~LargeCache() { database_.connection_->tryExec("PRAGMA cache_size = -2000"); }

Transaction::Transaction(Database& database, Mode mode) : database_(database) {
  // A writer takes its lock first: upgrading a read lock later can fail without waiting.
  database_.Run(mode == Mode::kWrite ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (!sqlite3_get_autocommit(database_.connection_->getHandle())) {
    database_.connection_->tryExec("ROLLBACK");
  }
}

void Transaction::Commit() { database_.Run("COMMIT"); }

}  // namespace amble
