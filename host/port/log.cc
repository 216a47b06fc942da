#include "port/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "platform/folders.h"

namespace amble {

void LogWarning(const std::filesystem::path& folder, std::string_view line) {
  constexpr std::size_t kLogBytes = std::size_t{256} << 10;
  try {
    MakePrivateFolder(folder);
    // Opened for each line: they are rare, and another host may have rotated the file.
    spdlog::logger("host", std::make_shared<spdlog::sinks::rotating_file_sink_st>(
                               (folder / "amble.log").string(), kLogBytes, 1))
        .warn(line);
  } catch (const std::exception&) {
    // The caller's reply already tells the user that the folder cannot be written.
  }
}

}  // namespace amble
