#pragma once

#include <map>
#include <string>

#include "store/database.h"

namespace amble {

// The JSON text of each setting that has been set.
std::map<std::string, std::string> ReadSettingTexts(Database& db);
void WriteSettingText(Database& db, std::string_view key, std::string_view json);

}  // namespace amble
