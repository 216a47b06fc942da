#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "circle/carrier.h"
#include "circle/envelope.h"
#include "platform/shared_files.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecordExtension = ".amble";

// Some file systems keep time in steps of two seconds, within which a second change would not show.
constexpr auto kSettlingTime = std::chrono::seconds(3);

void RequireNoFailure(const std::error_code& failure, const char* action, const fs::path& path) {
  if (!failure) return;
  throw Error(ErrorCode::kBadFile,
              fmt::format("Amble cannot {} {}: {}.", action, path.string(), failure.message()));
}

void RequireNoMoreThan(std::size_t most, std::size_t count, const fs::path& folder) {
  if (count <= most) return;
  throw Error(ErrorCode::kTooLarge,
              fmt::format("{} has more than {} entries.", folder.string(), most));
}

Stamp StampOfPath(const fs::path& path) {
  std::error_code failure;
  const auto changed = fs::last_write_time(path, failure);
  if (failure || abs(fs::file_time_type::clock::now() - changed) < kSettlingTime) return "";
  return fmt::format("{}/{}", changed.time_since_epoch().count(), fs::file_size(path, failure));
}

bool IsRealFolder(const fs::path& path) {
  std::error_code failure;
  return fs::is_directory(fs::symlink_status(path, failure));
}

// A shelf is a folder named by its member's key.
class FolderCarrier final : public Carrier {
 public:
  explicit FolderCarrier(fs::path place) : place_(std::move(place)) {}

  std::vector<MemberShelf> Shelves() override {
    if (!IsRealFolder(place_)) {
      throw Error(ErrorCode::kNotFound,
                  fmt::format("The folder {} is missing. If it has moved, join again with the same "
                              "invite and the new folder.",
                              place_.string()));
    }
    std::vector<MemberShelf> shelves;
    std::error_code failure;
    for (fs::directory_iterator it(place_, failure), end; it != end; it.increment(failure)) {
      const std::string name = it->path().filename().string();
      if (!IsMemberKey(name) || !IsRealFolder(it->path())) continue;
      shelves.push_back({name, StampOfPath(it->path())});
      RequireNoMoreThan(kMostMembers, shelves.size(), place_);
    }
    RequireNoFailure(failure, "read", place_);
    return shelves;
  }

  std::vector<std::string> Files(const MemberKey& member) override {
    std::vector<std::string> files;
    if (!IsRealFolder(place_ / member)) return files;
    std::error_code failure;
    for (fs::directory_iterator it(place_ / member, failure), end; it != end;
         it.increment(failure)) {
      // Sync programs hide the files that they are still writing, or end their names otherwise.
      std::string name = it->path().filename().string();
      if (name.starts_with('.') || !name.ends_with(kRecordExtension)) continue;
      files.push_back(std::move(name));
      RequireNoMoreThan(kMostFilesAMember, files.size(), place_ / member);
    }
    RequireNoFailure(failure, "read", place_ / member);
    std::ranges::sort(files);
    return files;
  }

  Stamp StampOf(const MemberKey& member, const std::string& file) override {
    return StampOfPath(place_ / member / file);
  }

  std::string Read(const MemberKey& member, const std::string& file) override {
    return ReadStrangersFile(place_ / member / file, kLargestRecordFile);
  }

  void Write(const MemberKey& member, const std::string& file, std::string_view bytes) override {
    const fs::path shelf = place_ / member;
    std::error_code failure;
    // A link that someone left in its place must not lead this write elsewhere.
    if (!IsRealFolder(shelf)) {
      fs::remove(shelf, failure);
      fs::create_directory(shelf, failure);
      RequireNoFailure(failure, "write to", place_);
    }
    WriteWholeFile(shelf / file, bytes);
  }

  void Remove(const MemberKey& member, const std::string& file) override {
    if (!IsRealFolder(place_ / member)) return;
    std::error_code failure;
    fs::remove_all(place_ / member / file, failure);
    RequireNoFailure(failure, "write to", place_ / member);
    // Takes the shelf too, once it is empty.
    fs::remove(place_ / member, failure);
  }

 private:
  fs::path place_;
};

}  // namespace

std::string NewFileName(std::string_view kind) {
  return fmt::format("{}-{}{}", kind, ToHex(RandomBytes(6)), kRecordExtension);
}

fs::path PrepareFolder(const fs::path& synced, std::string_view circle_id) {
  const std::string name = "amble-" + ToHex(circle_id);
  const fs::path folder = (synced / "").lexically_normal().parent_path();
  fs::path place = folder.filename() == name ? folder : folder / name;
  std::error_code failure;
  fs::create_directories(place, failure);
  RequireNoFailure(failure, "write to", folder);
  return place;
}

std::unique_ptr<Carrier> MakeFolderCarrier(const fs::path& place) {
  return std::make_unique<FolderCarrier>(place);
}

}  // namespace amble
