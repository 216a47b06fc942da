#pragma once

#include <set>
#include <span>

#include "app/operations.h"
#include "catalog/candidates.h"
#include "store/catalog/sources.h"

namespace amble {

Json OnStarter(Core& core, const Request& request);
Json OnAddStarter(Core& core, const Request& request);
Json OnPreviewImport(Core& core, const Request& request);
Json OnImport(Core& core, const Request& request);

// A file that has been read, which takes long enough to be done before the store is locked.
struct ImportFile {
  Source source;
  std::string format;
  Candidates candidates;
};

// An Error names the file.
ImportFile ReadImportFile(const std::string& name, std::string_view bytes, bool is_public,
                          Millis now);

// These two open their own transactions.
Json PreviewImport(Database& db, const ImportFile& file, std::size_t most_sites);

// Imports all of the files or none, and gives a report on each.
Json ImportFiles(Database& db, std::span<ImportFile> files, const std::set<std::string>& ticked);

}  // namespace amble
