#pragma once

#include "core/model/project.h"

namespace rw {

/// Replaces a registry's table, and keeps its count in the manifest right.
Result<Project> withTable(const Project& project, const std::string& registry, Table table);

/// Changes one cell, and no other character of its file. Rows and columns count from 0.
Result<Project> setCell(const Project& project, const std::string& registry, std::size_t row, std::size_t column,
                        const Json& value);

} // namespace rw
