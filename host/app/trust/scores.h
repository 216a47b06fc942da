#pragma once

#include "app/operations.h"
#include "store/trust/sites.h"
#include "trust/estimate.h"

namespace amble {

Json OnTrust(Core& core, const Request& request);
Json OnSiteTrust(Core& core, const Request& request);
Json OnRate(Core& core, const Request& request);
Json OnCorrelation(Core& core, const Request& request);

// Fitted to the user's ratings.
Estimator FitEstimator(Database& db, Millis now);

// Every site with an event or a rating, by falling estimate.
Json AllTrust(Core& core, Millis now);

}  // namespace amble
