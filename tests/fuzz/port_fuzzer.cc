// Each line of the input is one message, so that changing a byte keeps the frames around it whole.
// The input is then also read as raw frames.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "port/frames.h"
#include "port/port.h"

namespace {

struct ScratchStore {
  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("amble-fuzz-" + std::to_string(getpid()));
  amble::Core core{folder, 1};

  ~ScratchStore() { std::filesystem::remove_all(folder); }
};

// These name folders of their own to write to.
bool TouchesOtherFolders(const std::string& input) {
  return input.find("folder") != std::string::npos;
}

void ServeAndCheck(const std::string& frames) {
  static ScratchStore store;
  std::istringstream in(frames);
  std::stringstream out;
  amble::Serve(store.core, in, out);
  while (const auto body = amble::ReadFrame(out, amble::kLargestReply)) {
    const amble::Json reply = amble::Json::parse(*body);
    if (reply.contains("error") && reply["error"]["code"] == "internal") std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  if (TouchesOtherFolders(input)) return 0;
  std::istringstream lines(input);
  std::ostringstream frames;
  for (std::string line; std::getline(lines, line);) amble::WriteFrame(frames, line);
  ServeAndCheck(frames.str());
  ServeAndCheck(input);
  return 0;
}
