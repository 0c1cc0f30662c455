#pragma once

#include "core/navigation/navmask.h"

namespace rw {

/// A text for each row of the room, with a hexadecimal digit for each cell.
inline std::vector<std::string> rowsOf(const Navmask& mask)
{
    const Array2D<std::uint8_t> flags = mask.flagsIn(mask.ground().cells());
    std::vector<std::string> rows(flags.area.height, std::string(flags.area.width, '0'));
    for (int y = 0; y < flags.area.height; ++y)
        std::ranges::transform(std::span(&flags[{0, y}], rows[y].size()), rows[y].begin(),
                               [](std::uint8_t cell) { return "0123456789abcdef"[cell]; });
    return rows;
}

} // namespace rw
