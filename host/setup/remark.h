#pragma once

#include <string>
#include <vector>

namespace amble {

// One line of what `amble install` or `amble doctor` has to say.
struct Remark {
  enum class Level {
    kOk,
    kNote,     // Worth knowing, though nothing that the user has set up is broken.
    kProblem,  // Keeps Amble from working.
  };

  Level level;
  // A browser's name, or "Amble".
  std::string subject;
  std::string text;
  std::string fix;
};

using Remarks = std::vector<Remark>;

}  // namespace amble
