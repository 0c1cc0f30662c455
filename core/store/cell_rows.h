#pragma once

#include "core/json/json_fields.h"
#include "core/model/grid.h"
#include "core/model/tile.h"

/// A grid as a room's file holds it: one string for each row, such as `.*3 kd4,0 kd5,0H*2 sw0,7`.
/// A cell is `.` or a legend's letters, then for a tile its column, row and flips; `*n` repeats it.
namespace rw {

/// The letters for each entry of a legend, given the entries' names. They come from the name rather than from a count,
/// so that two branches that each paint something new do not both call it `b`.
using Letters = std::vector<std::string>;
Letters lettersFor(std::span<const std::string> names);

/// The place, counting from 1, of each key of a legend as a file spells it.
class LegendKeys {
public:
    LegendKeys(const Json& legend, JsonFaults& faults);

    /// 0 if there is no such key.
    std::uint16_t placeOf(std::string_view letters) const
    {
        return letters.size() == 2 ? m_pairs[(letters[0] - 'a') * 26 + letters[1] - 'a'] : placeOfOther(letters);
    }

private:
    std::uint16_t placeOfOther(std::string_view letters) const;

    std::array<std::uint16_t, 26 * 26> m_pairs{};
    std::map<std::string, std::uint16_t, std::less<>> m_all;
};

std::string flipLetters(Flips flips);
/// Takes any of H, V, D and R from the start of the text.
Flips takeFlips(std::string_view& text);

std::string tileCellText(TileCell cell, const Letters& letters);
std::optional<TileCell> parseTileCell(std::string_view text, const LegendKeys& legend);

/// Empty cells at the end of a row are left out. A grid with no cells at all has no rows.
template <class Cell>
Json writeRows(const Grid<Cell>& grid, Size size, const Letters& letters);

/// Puts the rows of tiles straight into a file's text, so that a large room's need never be held whole.
class LateRows {
public:
    /// What stands for writeRows() until write() is called.
    Json add(const Grid<TileCell>& grid, Size size, Letters letters);
    /// As toFileText(), in pieces.
    void write(const Json& file, const std::function<void(std::string_view)>& sink) const;

private:
    std::vector<std::tuple<Grid<TileCell>, Size, Letters>> m_grids;
};

template <class Cell>
Grid<Cell> readRows(std::span<const Json> rows, Size size, const LegendKeys& legend, JsonFaults& faults);

/// As parseJson(), for a room's file. Its rows are most of it, and are left in the text for readRows() to find.
Result<Json> parseLeavingRows(std::string_view text);

} // namespace rw
