#pragma once

#include <filesystem>
#include <vector>

namespace amble {

// Empty if the variable is not set.
std::filesystem::path PathFromEnvironment(const char* name);

std::filesystem::path HomeFolder();
std::filesystem::path ConfigFolder();

// Empty if the folder is missing or cannot be read.
std::vector<std::filesystem::path> EntriesOf(const std::filesystem::path& folder);

// False, rather than an error, where this user may not look.
bool Exists(const std::filesystem::path& path);

// $AMBLE_HOME, else "amble" in the XDG data folder. It may not exist yet.
std::filesystem::path DataFolder();

// Each makes what is missing, readable by this user only, and leaves what exists as it is.
void MakePrivateFolder(const std::filesystem::path& folder);
void MakePrivateFile(const std::filesystem::path& file);

// Leaves alone a folder that holds anything, and a link to a folder.
void RemoveIfEmpty(const std::filesystem::path& folder);

// Keeps out other processes that lock the same folder, until it is destroyed or its process dies.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace amble
