#pragma once

#include <cstring>

#include "store/packing.h"
#include "trust/evidence.h"

namespace amble {

static_assert(sizeof(Evidence) == 184);

inline Blob PackEvidence(const Evidence& evidence) { return Pack<Evidence>({&evidence, 1}); }

// An empty blob is no evidence.
inline Evidence UnpackEvidence(Blob blob) {
  Evidence evidence;
  if (blob.bytes.size() == sizeof evidence) {
    std::memcpy(&evidence, blob.bytes.data(), sizeof evidence);
  }
  return evidence;
}

}  // namespace amble
