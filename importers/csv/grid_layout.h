#pragma once

#include "core/registry/delimited.h"

namespace rw {

using GridRows = std::vector<DelimitedRow>;

/// The grid in a CSV file, with its cells trimmed, and without a title or the blank rows and columns that a spreadsheet
/// leaves. Whatever could be meant either way, and changes the grid's size, is a warning.
Result<GridRows> readGrid(std::string_view text, Warnings& warnings);

} // namespace rw
