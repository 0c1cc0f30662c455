#pragma once

#include "core/navigation/navmask.h"

namespace rw {

/// A text for each row of the room, with a hexadecimal digit for each cell, or two for a hexagon.
inline std::vector<std::string> rowsOf(const Navmask& mask)
{
    const Array2D<std::uint8_t> flags = mask.flagsIn(mask.ground().cells());
    const bool isWide = mask.ground().grid().style.isHexagonal();
    std::vector<std::string> rows(flags.area.height);
    for (int y = 0; y < flags.area.height; ++y) {
        for (const std::uint8_t cell : std::span(&flags[{0, y}], flags.area.width)) {
            if (isWide)
                rows[y] += "0123"[cell >> 4];
            rows[y] += "0123456789abcdef"[cell & 15];
        }
    }
    return rows;
}

} // namespace rw
