#pragma once

#include <filesystem>
#include <string>

#include "base/time.h"
#include "platform/browsers.h"

namespace amble {

struct Greeting {
  std::string version;
  // Empty unless the host speaks the protocol but cannot work, as with a store that is too new.
  std::string refusal;
};

// Starts `program` as a browser of the family would from `manifest`, and says hello. Throws an
// Error that ends the sentence "The program ..." if a browser would get no reply.
Greeting GreetHost(const std::filesystem::path& program, const std::filesystem::path& manifest,
                   BrowserFamily family, Millis now);

}  // namespace amble
