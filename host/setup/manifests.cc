#include "setup/manifests.h"

#include <fmt/core.h>
#include <host_manifests.h>

#include <fstream>

#include "base/bytes.h"
#include "base/json.h"
#include "platform/folders.h"

namespace amble {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestManifest = std::size_t{64} << 10;

Json ModelManifest(BrowserFamily family) {
  return ParseJson(kHostManifests.at(static_cast<std::size_t>(family)), ErrorCode::kInternal);
}

const char* AllowedKey(BrowserFamily family) {
  return family == BrowserFamily::kChromium ? "allowed_origins" : "allowed_extensions";
}

fs::path ManifestIn(const fs::path& folder) { return folder / (HostName() + ".json"); }

bool Starts(const fs::path& manifest, BrowserFamily family, const fs::path& program) {
  try {
    return ProgramOf(manifest, family) == program;
  } catch (const Error&) {
    return false;
  }
}

void WriteManifest(const fs::path& file, const Json& manifest) {
  MakePrivateFolder(file.parent_path());
  // A browser may read it at any moment, so it appears whole.
  const fs::path partial = file.string() + ".partial";
  MakePrivateFile(partial);
  if (!(std::ofstream(partial) << ToText(manifest, 2) << '\n' << std::flush)) {
    fs::remove(partial);
    throw Error(ErrorCode::kBadFile, fmt::format("Amble cannot write {}.", file.string()));
  }
  fs::rename(partial, file);
}

}  // namespace

std::string HostName() { return ModelManifest(BrowserFamily::kChromium)["name"]; }

std::string ExtensionName(BrowserFamily family) {
  return ModelManifest(family)[AllowedKey(family)][0];
}

std::vector<fs::path> FindManifests(const Browser& browser) {
  std::vector<fs::path> files{ManifestIn(browser.user_hosts)};
  for (const fs::path& folder : browser.system_hosts) files.push_back(ManifestIn(folder));
  std::erase_if(files, [](const fs::path& file) { return !Exists(file); });
  return files;
}

fs::path ProgramOf(const fs::path& manifest, BrowserFamily family) {
  const auto require = [](bool holds, const char* otherwise) {
    if (!holds) throw Error(ErrorCode::kBadFile, otherwise);
  };
  Json fields = ParseJson(ReadFile(manifest, kLargestManifest), ErrorCode::kBadFile);
  require(fields.is_object() && fields["name"] == HostName() && fields["type"] == "stdio" &&
              fields["description"].is_string(),
          "Its name, type or description is wrong.");
  const Json& allowed = fields[AllowedKey(family)];
  require(
      allowed.is_array() && std::count(allowed.begin(), allowed.end(), ExtensionName(family)) > 0,
      "It does not allow Amble's extension.");
  fs::path program = fields["path"].is_string() ? fields["path"].get<std::string>() : "";
  require(program.is_absolute(), "Its path is not absolute.");
  return program;
}

fs::path Register(const Browser& browser, const fs::path& program) {
  fs::path own = ManifestIn(browser.user_hosts);
  std::vector<fs::path> system = FindManifests(browser);
  std::erase(system, own);
  // A copy of the package's manifest would outlive the package, and hide any later one.
  if (!system.empty() && Starts(system.front(), browser.family, program)) {
    Unregister(browser);
    return system.front();
  }
  Json manifest = ModelManifest(browser.family);
  manifest["path"] = program.string();
  WriteManifest(own, manifest);
  return own;
}

bool Unregister(const Browser& browser) {
  if (!fs::remove(ManifestIn(browser.user_hosts))) return false;
  // Register may have made these two, and the outer one would pass for an installed browser.
  RemoveIfEmpty(browser.user_hosts);
  RemoveIfEmpty(browser.user_hosts.parent_path());
  return true;
}

}  // namespace amble
