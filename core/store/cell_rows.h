#pragma once

#include "core/json/json_fields.h"
#include "core/model/grid.h"
#include "core/model/tile.h"

/// A grid as a room's file holds it: one string for each row, such as `.*3 a4,0 a5,0H*2 b0,7`.
/// A cell is `.` or a legend's letters, then for a tile its column, row and flips; `*n` repeats it.
namespace rw {

/// The letters for a place in a legend, counting from 1: a, b, ... z, aa, ab, ...
std::string legendLetters(std::size_t place);

/// The place, counting from 1, of each key of a legend as a file spells it.
class LegendKeys {
public:
    LegendKeys(const Json& legend, JsonFaults& faults);

    /// 0 if there is no such key.
    std::uint16_t placeOf(std::string_view letters) const;

private:
    std::array<std::uint16_t, 26> m_single{};
    std::map<std::string, std::uint16_t, std::less<>> m_all;
};

std::string flipLetters(Flips flips);
/// Takes any of H, V and D from the start of the text.
Flips takeFlips(std::string_view& text);

std::string tileCellText(TileCell cell);
std::optional<TileCell> parseTileCell(std::string_view text, const LegendKeys& legend);

/// Empty cells at the end of a row are left out. A grid with no cells at all has no rows.
template <class Cell>
Json writeRows(const Grid<Cell>& grid, Size size);

template <class Cell>
Grid<Cell> readRows(std::span<const Json> rows, Size size, const LegendKeys& legend, JsonFaults& faults);

} // namespace rw
