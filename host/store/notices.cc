#include "store/notices.h"

namespace amble {

void AddNotice(Database& db, Millis at, std::string_view kind, std::string_view detail) {
  db.Run("INSERT INTO notices (at, kind, detail) VALUES (?, ?, ?)", at, kind, detail);
}

std::vector<Notice> ListNotices(Database& db) {
  std::vector<Notice> notices;
  Rows rows = db.Query("SELECT id, at, kind, detail FROM notices ORDER BY id");
  for (Notice n; rows.Next(n.id, n.at, n.kind, n.detail);) notices.push_back(n);
  return notices;
}

void RemoveNotice(Database& db, std::int64_t id) { db.Run("DELETE FROM notices WHERE id = ?", id); }

}  // namespace amble
