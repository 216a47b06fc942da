#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "base/error.h"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace amble {

// The file is not a sound database. A lock or a full disk is a plain Error instead.
class DamagedStore : public Error {
 public:
  explicit DamagedStore(const std::string& detail)
      : Error(ErrorCode::kStoreFailed, "Amble's store is damaged: " + detail) {}
};

// Marks bytes that are not text. When read, they last until the next row.
struct Blob {
  std::string_view bytes;
};

template <class T>
concept SqlInteger = std::integral<T> || std::is_enum_v<T>;

// A running statement. It goes back to its database's cache when destroyed.
class Rows {
 public:
  using Slot = std::unique_ptr<SQLite::Statement>;

  Rows(SQLite::Database& connection, const char* sql, Slot& slot);
  Rows(Rows&& other) noexcept;
  ~Rows();

  template <class... Values>
  void Bind(const Values&... values) {
    [[maybe_unused]] int index = 0;
    (BindAt(++index, values), ...);
  }

  // Moves to the next row and reads its first columns in order. False after the last row.
  template <class... Values>
  bool Next(Values&... values) {
    if (!Step()) return false;
    [[maybe_unused]] int column = 0;
    (ReadAt(column++, values), ...);
    return true;
  }

 private:
  bool Step();
  bool IsNull(int column) const;

  void BindAt(int index, std::nullopt_t null);
  void BindAt(int index, std::int64_t value);
  void BindAt(int index, double value);
  void BindAt(int index, std::string_view value);
  void BindAt(int index, Blob value);
  void BindAt(int index, SqlInteger auto value) { BindAt(index, static_cast<std::int64_t>(value)); }
  template <class T>
  void BindAt(int index, const std::optional<T>& value) {
    value ? BindAt(index, *value) : BindAt(index, std::nullopt);
  }

  void ReadAt(int column, std::int64_t& value) const;
  void ReadAt(int column, double& value) const;
  void ReadAt(int column, std::string& value) const;
  void ReadAt(int column, Blob& value) const;
  template <SqlInteger T>
  void ReadAt(int column, T& value) const {
    std::int64_t wide = 0;
    ReadAt(column, wide);
    value = static_cast<T>(wide);
  }
  template <class T>
  void ReadAt(int column, std::optional<T>& value) const {
    IsNull(column) ? value.reset() : ReadAt(column, value.emplace());
  }

  Slot& slot_;
  Slot statement_;
};

// One connection. Every `sql` is a literal: its address keys the cache of prepared statements, and
// values can enter only as parameters.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);
  ~Database();

  template <class... Values>
  Rows Query(const char* sql, const Values&... values) {
    Rows rows = Prepare(sql);
    rows.Bind(values...);
    return rows;
  }

  // Returns how many rows changed.
  template <class... Values>
  int Run(const char* sql, const Values&... values) {
    for (Rows rows = Query(sql, values...); rows.Next();) {
    }
    return Changes();
  }

  // Returns the new row's id.
  template <class... Values>
  std::int64_t Insert(const char* sql, const Values&... values) {
    Run(sql, values...);
    return LastInsertedId();
  }

  // The first column of the first row; nothing if there is no row or it is NULL.
  template <class T, class... Values>
  std::optional<T> Find(const char* sql, const Values&... values) {
    std::optional<T> value;
    Query(sql, values...).Next(value);
    return value;
  }

  // The first column of every row.
  template <class T, class... Values>
  std::vector<T> List(const char* sql, const Values&... values) {
    std::vector<T> list;
    Rows rows = Query(sql, values...);
    for (T value{}; rows.Next(value);) list.push_back(value);
    return list;
  }

  void RunScript(const std::string& sql);

  // Replaces all of `target` with this database as it is at one moment.
  void CopyTo(Database& target);

  // Another process has set the file aside or deleted it.
  bool HasMoved() const;

 private:
  friend class LargeCache;
  friend class Transaction;

  Rows Prepare(const char* sql);
  int Changes() const;
  std::int64_t LastInsertedId() const;

  std::unique_ptr<SQLite::Database> connection_;
  std::unordered_map<const char*, Rows::Slot> statements_;
};

// While it lasts, the connection can hold a large store's indexes in memory. Without that, a bulk
// change in no particular order reads and writes the same pages again and again.
class LargeCache {
 public:
  explicit LargeCache(Database& database);
  ~LargeCache();
  LargeCache(const LargeCache&) = delete;
  LargeCache& operator=(const LargeCache&) = delete;

 private:
  Database& database_;
};

// Rolls back unless committed.
class Transaction {
 public:
  enum class Mode { kRead, kWrite };

  Transaction(Database& database, Mode mode);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void Commit();

 private:
  Database& database_;
};

}  // namespace amble
