#include "platform/shared_files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/error.h"

namespace amble {
namespace {

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using OpenStream = std::unique_ptr<std::FILE, CloseStream>;

}  // namespace

std::string ReadStrangersFile(const std::filesystem::path& file, std::size_t max_bytes) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0 && errno != ELOOP) {
    throw Error(ErrorCode::kNotFound, fmt::format("It cannot be read: {}.", std::strerror(errno)));
  }
  const OpenStream stream(fdopen(descriptor, "rb"));
  struct stat status {};
  if (!stream || fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
    throw Error(ErrorCode::kBadFile, "It is not a plain file.");
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > max_bytes) {
    throw Error(ErrorCode::kTooLarge, fmt::format("It is over the limit of {} bytes.", max_bytes));
  }
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, size, stream.get()));
  return bytes;
}

void WriteWholeFile(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.parent_path() / ".draft";
  unlink(draft.c_str());
  OpenStream stream(std::fopen(draft.c_str(), "wbx"));
  if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
      std::fclose(stream.release()) != 0 || std::rename(draft.c_str(), file.c_str()) != 0) {
    const std::string cause = std::strerror(errno);
    unlink(draft.c_str());
    throw Error(ErrorCode::kBadFile,
                fmt::format("Amble cannot write to {}: {}.", file.parent_path().string(), cause));
  }
}

}  // namespace amble
