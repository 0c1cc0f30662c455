#pragma once

#include "core/registry/table.h"

namespace rw {

/// A table that an MFDB's manifest lists.
struct ManifestEntry {
    std::string name;
    std::string file; ///< From the manifest's folder, with forward slashes.
};

/// The rows that give both a name and a file.
Result<std::vector<ManifestEntry>> manifestEntries(const Table& manifest);

} // namespace rw
