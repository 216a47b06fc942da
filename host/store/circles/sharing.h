#pragma once

#include <functional>
#include <string>
#include <vector>

#include "circle/record.h"
#include "store/database.h"
#include "trust/evidence.h"

namespace amble {

// The only things that a record for friends is made from.

// Differs whenever a day before yesterday may have changed.
std::int64_t StateOfSharedHistory(Database& db);

// A page that Next drew on a site that was then public and not bookmarked.
struct ShareableView {
  SharedPage page;  // As drawn, even where a deeper one was approved.
  bool page_withheld = false;
  std::string host;
  Verdict verdict = Verdict::kSkipped;
  std::int64_t position = 0;  // Among all the pages of its search.
  double chance = 0;
  Millis at = 0;
  std::optional<Millis> next_at;  // When Next was pressed again.
};

// Visits the searches that have ended and were last used from `from` on, oldest first.
void ForEachShareableSearch(
    Database& db, Millis from,
    const std::function<void(Millis last_at, const std::vector<ShareableView>&)>& visit);

// Visits a site's events between two moments.
void ForEachEventOn(Database& db, std::string_view host, Millis from, Millis to,
                    const std::function<void(const std::string& url, const Event&)>& visit);

void SharePage(Database& db, const SharedPage& page, std::string_view host, Millis now);

// Also withholds the page where it was approved. The feedback on its site is still shared.
void UnsharePage(Database& db, std::string_view url, std::string_view drawn_url);

void ForEachSharedPage(Database& db, Millis from,
                       const std::function<void(Millis, const SharedPage&)>& visit);

// The circles' side of forgetting. The last is for the end of every kind of it.
void ForgetCirclesPage(Database& db, std::string_view url, std::string_view drawn_url);
void ForgetCirclesSite(Database& db, std::string_view site);
void ForgetSharedBetween(Database& db, Millis from, Millis to);
void TellCirclesOfForgetting(Database& db);

}  // namespace amble
