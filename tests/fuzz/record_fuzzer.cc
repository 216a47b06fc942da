// Any file is refused with an Error. So is any text that a member seals, unless it is a record that
// reads the same when written again.

#include <array>
#include <cstdint>
#include <cstdlib>

#include "base/error.h"
#include "circle/envelope.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace amble;
  static const std::array keys{std::string(kKeyBytes, 'k')};
  static const Identity author(std::string(kKeyBytes, 's'));
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  try {
    OpenRecord("circle", keys, author.member(), input);
    std::abort();
  } catch (const Error&) {
  }

  Record record;
  try {
    record = ReadRecord(input);
  } catch (const Error&) {
    return 0;
  }
  const Record again = ReadRecord(WriteRecord(record));
  if (again.revision != record.revision || SlotOf(again) != SlotOf(record)) std::abort();
  return 0;
}
