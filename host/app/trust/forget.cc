#include "app/trust/forget.h"

#include "app/addresses.h"
#include "store/backups.h"
#include "store/catalog/sites.h"
#include "store/forgetting.h"

namespace amble {
namespace {

Forgotten ForgetWhatIsAsked(Database& db, const Request& request) {
  const Millis now = request.now();
  const bool everything = request.FlagOr("everything", false);
  const bool times = request.Has("from") || request.Has("to");
  if (std::ranges::count(std::array{request.Has("url"), request.Has("site"), times, everything},
                         true) != 1) {
    throw Error(ErrorCode::kBadValue,
                "Name one thing to forget: a page, a site, a time range or everything.");
  }
  if (everything) return ForgetEverything(db, now);
  if (times) {
    const Millis from = request.Has("from") ? request.Time("from") : 0;
    const Millis to = request.Has("to") ? request.Time("to") : kEndOfTime;
    if (from > to) throw Error(ErrorCode::kBadValue, "The time range ends before it starts.");
    return ForgetTimes(db, from, to, now);
  }
  if (request.Has("site")) {
    const std::string& name = request.Text("site");
    return ForgetSite(db, FindSite(db, name) ? name : CatalogSite(RequireAddress(name)), now);
  }
  const Url url = RequireAddress(request.Text("url"));
  return ForgetPage(db, KeepPage(url, "").url, url.ToString(), now);
}

}  // namespace

Json OnForget(Core& core, const Request& request) {
  const bool delete_set_aside = request.FlagOr("set_aside", false);
  Forgotten forgotten;
  {
    Transaction transaction(core.db(), Transaction::Mode::kWrite);
    forgotten = ForgetWhatIsAsked(core.db(), request);
    core.SaveLearning();
    transaction.Commit();
  }
  ScrubIfDue(core.db(), core.folder(), request.now());
  if (delete_set_aside) {
    for (const auto& folder : ListSetAside(core.folder())) std::filesystem::remove_all(folder);
  }
  return {{"events", forgotten.events},
          {"views", forgotten.views},
          {"set_aside", ListSetAside(core.folder()).size()}};
}

}  // namespace amble
