#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "store/database.h"

namespace amble {

struct Notice {
  std::int64_t id = 0;
  Millis at = 0;
  std::string kind;
  std::string detail;
};

void AddNotice(Database& db, Millis at, std::string_view kind, std::string_view detail);
std::vector<Notice> ListNotices(Database& db);
void RemoveNotice(Database& db, std::int64_t id);

}  // namespace amble
