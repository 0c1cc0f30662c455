#include "exporters/tiled/tmx_cells.h"

#include "core/foreign/tiled_conventions.h"

#include <charconv>
#include <deque>
#include <glm/common.hpp>

namespace rw::tiled {
namespace {

/// A gid and its comma, to be copied whole.
struct Spelled {
    std::array<char, 7> text;
    std::uint8_t length;
};

constexpr std::uint32_t spelledGids = 4096;

const std::vector<Spelled>& spellings()
{
    static const std::vector<Spelled> all = [] {
        std::vector<Spelled> made(spelledGids);
        for (std::uint32_t gid = 0; gid < spelledGids; ++gid)
            made[gid].length =
                static_cast<std::uint8_t>(fmt::format_to(made[gid].text.data(), "{},", gid) - made[gid].text.data());
        return made;
    }();
    return all;
}

template <class Cell, class GidOf>
std::string bandText(const Grid<Cell>& grid, const Rect& cells, const GidOf& gidOf)
{
    constexpr std::size_t longestGid = 10;
    std::string text;
    text.reserve(std::size_t{3} * (cells.width + 1) * cells.height);
    std::string line(cells.width * (longestGid + 1) + 1, '\n');
    grid.forEachRow(cells, [&, gidOf, spelled = spellings().data()](int, std::span<const Cell> row) {
        char* out = line.data() + 1;
        for (const Cell cell : row) {
            if (const std::uint32_t gid = gidOf(cell); gid < spelledGids) {
                std::memcpy(out, &spelled[gid], sizeof(Spelled));
                out += spelled[gid].length;
            } else {
                out = std::to_chars(out, out + longestGid, gid).ptr;
                *out++ = ',';
            }
        }
        text.append(line.data(), out);
    });
    return text;
}

template <class Cell, class GidOf>
void writeCells(const FileBatch::Sink& sink, const Grid<Cell>& grid, Size size, Dialect dialect, const GidOf& gidOf)
{
    constexpr int rowsAtOnce = 512;
    sink(dialect == Dialect::Json ? "[" : "");
    for (int first = 0; first < size.y; first += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size.y - first);
        std::vector<std::string> bands(bandCount(rows));
        forEachBand(rows, [&](std::size_t band, int top, int bottom) {
            bands[band] = bandText(grid, {0, first + top, size.x, bottom - top}, gidOf);
        });
        if (first + rows == size.y)
            bands.back().pop_back();
        std::ranges::for_each(bands, std::cref(sink));
    }
    sink(dialect == Dialect::Json ? "\n]" : "\n");
}

} // namespace

std::uint32_t GidRange::gidOf(TileCell cell) const
{
    if (first == 0 || (columns > 0 && cell.column >= columns))
        return 0;
    return (first + (columns > 0 ? cell.row * columns + cell.column : 0)) | (cell.flips == 0 ? 0 : flagsOf(cell.flips));
}

CellWriter tileWriter(const Grid<TileCell>& grid, Size size, std::vector<GidRange> ranges, Dialect dialect)
{
    return [=, ranges = std::move(ranges)](const FileBatch::Sink& sink) {
        writeCells(sink, grid, size, dialect,
                   [all = ranges.data()](TileCell cell) { return all[cell.source].gidOf(cell); });
    };
}

CellWriter terrainWriter(const Grid<std::uint16_t>& grid, Size size, std::vector<std::uint32_t> gids, Dialect dialect)
{
    return [=, gids = std::move(gids)](const FileBatch::Sink& sink) {
        writeCells(sink, grid, size, dialect, [&](std::uint16_t cell) { return gids[cell]; });
    };
}

std::vector<Overlay> overlaysOf(const TileLayer& tiles, Size size, Size cellSize, std::size_t& lost)
{
    constexpr std::size_t most = 48;
    std::vector<Overlay> overlays;
    std::deque<Grid<TileCell>::Draft> drafts;
    std::map<std::pair<int, int>, std::size_t> heights; // How many overlays it takes to get above each cell's tiles.
    for (const LooseTile& each : tiles.loose) {
        const Point cell = glm::clamp(floorDiv(each.position, cellSize), Point(0), size - 1);
        const Point offset = each.position - cell * cellSize;
        const Rect under = cellsUnder(Rect::at(each.position, cellSize), cellSize);
        const std::array<std::size_t*, 4> near{&heights[{under.x, under.y}], &heights[{under.right() - 1, under.y}],
                                               &heights[{under.x, under.bottom() - 1}],
                                               &heights[{under.right() - 1, under.bottom() - 1}]};
        std::size_t level = std::max({*near[0], *near[1], *near[2], *near[3]});
        while (level < overlays.size() && (overlays[level].offset != offset || overlays[level].alpha != each.alpha))
            ++level;
        if (level == most) {
            ++lost;
            continue;
        }
        if (level == overlays.size()) {
            overlays.push_back({offset, each.alpha});
            drafts.emplace_back();
        }
        drafts[level].set(cell, each.tile);
        for (std::size_t* height : near)
            *height = level + 1;
    }
    for (std::size_t level = 0; level < overlays.size(); ++level)
        overlays[level].cells = drafts[level].finish();
    return overlays;
}

} // namespace rw::tiled
