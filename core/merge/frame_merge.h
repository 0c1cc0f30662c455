#pragma once

#include "core/registry/table.h"

#include <array>

namespace rw {

/// Base, ours and theirs, each with the columns that either side has renamed under their new names.
Result<std::array<Table, 3>> withSharedRenames(std::array<Table, 3> tables);
/// With the other side's changes to headers and columns. It fails if both have changed one of them differently.
Result<Table> withFrameOf(Table table, const Table& base, const Table& other);

} // namespace rw
