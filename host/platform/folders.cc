#include "platform/folders.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/error.h"

namespace amble {
namespace {

std::filesystem::path XdgFolder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  const auto chosen = PathFromEnvironment(variable);
  return chosen.is_absolute() ? chosen : HomeFolder() / under_home;
}

[[noreturn]] void FailOnPath(const char* action, const std::filesystem::path& path) {
  throw Error(ErrorCode::kStoreFailed,
              fmt::format("Amble cannot {} {}: {}.", action, path.string(), std::strerror(errno)));
}

}  // namespace

std::filesystem::path PathFromEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::filesystem::path HomeFolder() {
  auto home = PathFromEnvironment("HOME");
  if (home.empty()) throw Error(ErrorCode::kStoreFailed, "HOME is not set. Set it or AMBLE_HOME.");
  return home;
}

std::filesystem::path ConfigFolder() { return XdgFolder("XDG_CONFIG_HOME", ".config"); }

std::vector<std::filesystem::path> EntriesOf(const std::filesystem::path& folder) {
  std::error_code missing;
  return {std::filesystem::directory_iterator(folder, missing), {}};
}

bool Exists(const std::filesystem::path& path) { return access(path.c_str(), F_OK) == 0; }

std::filesystem::path DataFolder() {
  if (const auto chosen = PathFromEnvironment("AMBLE_HOME"); !chosen.empty()) {
    return std::filesystem::absolute(chosen);
  }
  return XdgFolder("XDG_DATA_HOME", ".local/share") / "amble";
}

void MakePrivateFolder(const std::filesystem::path& folder) {
  if (Exists(folder)) return;
  if (folder.has_relative_path()) MakePrivateFolder(folder.parent_path());
  if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) FailOnPath("create", folder);
}

void MakePrivateFile(const std::filesystem::path& file) {
  // Never open a file that exists: closing it would drop the locks that SQLite holds on it.
  const int descriptor = open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY, S_IRUSR | S_IWUSR);
  if (descriptor >= 0) {
    close(descriptor);
  } else if (errno != EEXIST) {
    FailOnPath("create", file);
  }
}

void RemoveIfEmpty(const std::filesystem::path& folder) { rmdir(folder.c_str()); }

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) FailOnPath("open", folder);
  flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace amble
