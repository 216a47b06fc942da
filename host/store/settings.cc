#include "store/settings.h"

#include "store/revisions.h"

namespace amble {

std::map<std::string, std::string> ReadSettingTexts(Database& db) {
  std::map<std::string, std::string> texts;
  Rows rows = db.Query("SELECT key, json FROM settings");
  for (std::string key, json; rows.Next(key, json);) texts[key] = json;
  return texts;
}

void WriteSettingText(Database& db, std::string_view key, std::string_view json) {
  db.Run("REPLACE INTO settings VALUES (?, ?)", key, json);
  NoteInputsChanged(db);
}

}  // namespace amble
