#pragma once

#include <filesystem>

namespace amble {

std::filesystem::path HomeFolder();

// $AMBLE_HOME, else "amble" in the XDG data folder. It may not exist yet.
std::filesystem::path DataFolder();

// Each makes what is missing, readable by this user only, and leaves what exists as it is.
void MakePrivateFolder(const std::filesystem::path& folder);
void MakePrivateFile(const std::filesystem::path& file);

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
