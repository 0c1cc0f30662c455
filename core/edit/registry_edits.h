#pragma once

#include "core/model/project.h"

namespace rw {

/// Replaces a registry's table, and keeps its count in the manifest right.
Result<Project> withTable(const Project& project, const std::string& registry, Table table);

/// Changes one cell, and no other character of its file. Rows and columns count from 0.
Result<Project> setCell(const Project& project, const std::string& registry, std::size_t row, std::size_t column,
                        const Json& value);

/// Appends a row with those of the values that the table has columns for. A table that is missing is added.
Result<Project> addRecord(const Project& project, const std::string& registry, const Json& record, IdSource& ids);
/// The manifest's primary key follows, and so do the columns that refer to this one by its name.
Result<Project> renameColumn(const Project& project, const std::string& registry, std::size_t column,
                             const std::string& name);

/// Under the name of one of the game's tables it starts as that; under any other, with one column, `id`.
Result<Project> addTable(const Project& project, const std::string& name, IdSource& ids);
Result<Project> removeTable(const Project& project, const std::string& name);

/// Normalises every table, and makes the manifest and the tables agree. With `upgrade`, 104 then becomes 105.
Result<Project> normalizeRegistries(const Project& project, bool upgrade, IdSource& ids);

} // namespace rw
