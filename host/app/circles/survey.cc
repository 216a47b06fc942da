#include "app/circles/survey.h"

#include <algorithm>
#include <map>

#include "circle/record.h"

namespace amble {
namespace {

void CompareFiles(CircleSession& session, ShelfNews& news) {
  try {
    const auto files = session.carrier->Files(news.member.key);
    const auto noted = NotedFiles(session.db, news.member.id);
    std::ranges::set_difference(files, noted, std::back_inserter(news.unread));
    std::ranges::set_difference(noted, files, std::back_inserter(news.gone));
    news.present = !std::ranges::all_of(files, IsMoveFile);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::kBadFile && error.code() != ErrorCode::kTooLarge) throw;
    news.problem = error.what();
    news.stamp.clear();
  }
}

bool HasNews(const ShelfNews& news) {
  return !news.unread.empty() || !news.gone.empty() || news.problem ||
         news.stamp != news.member.stamp || news.present != news.member.present;
}

}  // namespace

std::vector<ShelfNews> SurveyShelves(CircleSession& session) {
  std::map<MemberKey, ShelfNews> shelves;
  for (const Member& member : ListMembers(session.db, session.circle.id)) {
    shelves[member.key] = {.member = member, .stamp = "absent", .present = member.present};
  }
  for (const auto& [key, stamp] : session.carrier->Shelves()) {
    const ShelfNews unknown{.member = {.circle = session.circle.id, .key = key}};
    shelves.try_emplace(key, unknown).first->second.stamp = stamp;
  }
  std::map<MemberId, std::vector<FileNote>> set_aside;
  for (const FileNote& note : SetAsideFiles(session.db, session.circle.id)) {
    set_aside[note.member].push_back(note);
  }

  std::vector<ShelfNews> changed;
  for (auto& [key, news] : shelves) {
    if (news.stamp.empty() || news.stamp != news.member.stamp) CompareFiles(session, news);
    // A file that is still being copied grows without its shelf changing.
    for (const FileNote& note : set_aside[news.member.id]) {
      if (news.problem || std::ranges::binary_search(news.gone, note.name)) continue;
      if (note.stamp.empty() || note.stamp != session.carrier->StampOf(key, note.name)) {
        news.unread.push_back(note.name);
      }
    }
    if (HasNews(news)) changed.push_back(std::move(news));
  }
  return changed;
}

bool IsMoveFile(std::string_view name) { return name.starts_with(KindOf({.body = Move()})); }

}  // namespace amble
