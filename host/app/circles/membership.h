#pragma once

#include "app/operations.h"
#include "store/circles/circles.h"

namespace amble {

// The one that the request's "circle" names.
Circle RequireCircle(Database& db, const Request& request);
std::optional<Circle> FindCircle(Database& db, const Invite& invite);

Json OnCircleCreate(Core& core, const Request& request);
Json OnCircleJoin(Core& core, const Request& request);
Json OnCircleMute(Core& core, const Request& request);
Json OnCircleRekey(Core& core, const Request& request);
Json OnCircleLeave(Core& core, const Request& request);

}  // namespace amble
