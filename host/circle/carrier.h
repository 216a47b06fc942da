#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "circle/keys.h"

namespace amble {

inline constexpr std::size_t kMostFilesAMember = 20'000;

// Differs whenever what it stands for has changed. An empty one promises nothing.
using Stamp = std::string;

struct MemberShelf {
  MemberKey member;
  Stamp stamp;  // Of the list of its files.
};

// Takes a circle's records from member to member. It is trusted with nothing. Each member writes to
// their own shelf only, and never changes a file: a new revision has a new name.
// Failures are thrown as Errors.
class Carrier {
 public:
  virtual ~Carrier() = default;

  virtual std::vector<MemberShelf> Shelves() = 0;
  virtual std::vector<std::string> Files(const MemberKey& member) = 0;
  virtual Stamp StampOf(const MemberKey& member, const std::string& file) = 0;
  virtual std::string Read(const MemberKey& member, const std::string& file) = 0;

  virtual void Write(const MemberKey& member, const std::string& file, std::string_view bytes) = 0;
  virtual void Remove(const MemberKey& member, const std::string& file) = 0;
};

// A file name that has not been used before, and starts with the kind of its record.
std::string NewFileName(std::string_view kind);

// Makes the circle's own place in a folder that some other program syncs, and returns it.
std::filesystem::path PrepareFolder(const std::filesystem::path& synced,
                                    std::string_view circle_id);

std::unique_ptr<Carrier> MakeFolderCarrier(const std::filesystem::path& place);

}  // namespace amble
