#pragma once

#include "core/base/result.h"
#include "core/model/heights.h"

/// Heights as text: a row is numbers with spaces between, such as `0*3 1 2`, where `*n` repeats one.
namespace rw {

/// Cells of height 0 at the end of a row are left out.
std::vector<std::string> heightRows(const Grid<std::uint8_t>& heights, Size size);
Result<Grid<std::uint8_t>> readHeightRows(std::span<const std::string> rows, Size size);

} // namespace rw
