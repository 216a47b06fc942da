#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalog/list.h"

namespace amble {

// A category's name as it is shown.
std::string CategoryName(std::string_view text);

// Equal for names that mean one category: "Food", "food" and "Food.".
std::string CategoryKey(std::string_view name);

// Whether a folder or tag says where something is kept or whether it was read, not what it is
// about.
bool IsContainerOrStatus(std::string_view name);

// The folders that are open at some point of a file.
class FolderPath {
 public:
  // A folder without a name, or a container, passes on the category of the folder around it.
  void Enter(std::string_view name);
  void Leave();

  // That of the innermost folder that has one.
  std::string Category() const { return categories_.empty() ? "" : categories_.back(); }

 private:
  std::vector<std::string> categories_;
};

// The first tags of a text that joins them with any of the separators.
std::vector<std::string> SplitTags(std::string_view text, std::string_view separators);

// Gives each entry without a category the one of its tags that the file uses most.
void CategoriseByTags(std::vector<ListEntry>& entries);

// A folder that holds nearly all of a long list is the list's title, and says nothing of a site.
void DropListTitle(std::vector<ListEntry>& entries);

}  // namespace amble
