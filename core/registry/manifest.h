#pragma once

#include "core/registry/table.h"

namespace rw {

inline constexpr std::string_view manifestName = "104a.mfdb.bejson";

/// A table that an MFDB's manifest lists.
struct ManifestEntry {
    std::string name;
    std::string file; ///< From the manifest's folder, with forward slashes.
    std::string primaryKey;
    std::size_t row = 0;
};

/// Where a manifest keeps names and paths, in the standard or in the game dialect.
struct ManifestColumns {
    std::size_t name;
    std::size_t file;
    bool inSubfolder; ///< As the game dialect's is, so that the database's root is the folder above.
};

Result<ManifestColumns> manifestColumns(const Table& manifest);
/// The rows that give both a name and a file.
Result<std::vector<ManifestEntry>> manifestEntries(const Table& manifest);
/// Sets a cell of that table's row, if the manifest has such a row and column.
Result<Table> withManifestCell(const Table& manifest, const std::string& table, std::string_view column,
                               const Json& value);

} // namespace rw
