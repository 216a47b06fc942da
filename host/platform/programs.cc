#include "platform/programs.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <sstream>
#include <system_error>

#include "platform/folders.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category());
  }
  ~Pipe() {
    close(reading_end());
    CloseWritingEnd();
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  int reading_end() const { return ends_[0]; }
  int writing_end() const { return ends_[1]; }
  void CloseWritingEnd() {
    if (ends_[1] >= 0) close(ends_[1]);
    ends_[1] = -1;
  }

 private:
  std::array<int, 2> ends_{};
};

pid_t Spawn(const fs::path& program, std::vector<std::string> arguments, int input, int output) {
  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, program.parent_path().c_str());
  pid_t child = 0;
  const int error =
      posix_spawn(&child, program.c_str(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return child;
}

std::string ReadUntil(int descriptor, std::chrono::steady_clock::time_point deadline) {
  constexpr std::size_t kMostOutput = std::size_t{1} << 20;
  std::string output;
  std::array<char, 4096> buffer{};
  pollfd readable{.fd = descriptor, .events = POLLIN};
  while (output.size() < kMostOutput) {
    const auto left =
        duration_cast<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0 || poll(&readable, 1, static_cast<int>(left.count())) <= 0) break;
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count <= 0) break;
    output.append(buffer.data(), count);
  }
  return output;
}

}  // namespace

fs::path ThisProgram() { return fs::read_symlink("/proc/self/exe"); }

std::optional<fs::path> FindOnPath(std::string_view command) {
  std::istringstream folders(PathFromEnvironment("PATH").string());
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / command;
    if (file.is_absolute() && access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file)) {
      return file;
    }
  }
  return std::nullopt;
}

std::string ShellWord(const std::string& text) {
  const auto* plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + "'";
}

std::string OutputOf(const fs::path& program, std::vector<std::string> arguments,
                     std::string_view input, std::chrono::milliseconds patience) {
  Pipe to_child;
  Pipe from_child;
  // Written before the child starts, so that one which ends at once cannot break the pipe.
  if (write(to_child.writing_end(), input.data(), input.size()) < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  to_child.CloseWritingEnd();
  const pid_t child =
      Spawn(program, std::move(arguments), to_child.reading_end(), from_child.writing_end());
  from_child.CloseWritingEnd();
  std::string output =
      ReadUntil(from_child.reading_end(), std::chrono::steady_clock::now() + patience);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  return output;
}

}  // namespace amble
