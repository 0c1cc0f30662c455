#include "core/edit/cell_search.h"
#include "core/model/layer_groups.h"

namespace rw {
namespace {

using Run = CellSet::Run;

template <class Cell>
std::vector<Run> runsOf(const Grid<Cell>& grid, int y, int width, Cell wanted)
{
    std::vector<Run> runs;
    grid.forEachRow({0, y, width, 1}, [&](int, std::span<const Cell> row) {
        for (int x = 0; x < width; ++x) {
            if (row[x] != wanted)
                continue;
            if (runs.empty() || runs.back().to != x)
                runs.push_back({y, x, x});
            ++runs.back().to;
        }
    });
    return runs;
}

/// The runs of a row that hold what the example does.
std::vector<Run> runsLike(const Layer& layer, Point example, int y, int width)
{
    if (const KeyGrid* terrain = keyGridOf(layer))
        return runsOf(terrain->cells, y, width, terrain->cells.at(example));
    const auto* tiles = layer.as<TileLayer>();
    return tiles ? runsOf(tiles->cells, y, width, tiles->cells.at(example)) : std::vector<Run>();
}

std::vector<Run> singleCellsOf(const std::vector<Run>& runs)
{
    std::vector<Run> cells;
    for (const Run& run : runs) {
        for (int x = run.from; x < run.to; ++x)
            cells.push_back({run.y, x, x + 1});
    }
    return cells;
}

} // namespace

CellSet connectedCells(const Room& room, const Layer& layer, Point start)
{
    struct Row {
        std::vector<Run> runs;
        std::vector<bool> taken;
    };
    const Rect cells = room.cellsOf(layer);
    std::map<int, Row> rows;
    std::vector<Run> found;
    const auto takeTouching = [&](int y, int from, int to) {
        if (y < 0 || y >= cells.height)
            return;
        const auto [entry, isNew] = rows.try_emplace(y);
        Row& row = entry->second;
        if (isNew) {
            row.runs = runsLike(layer, start, y, cells.width);
            // Staggered diamonds in a row meet only at their corners.
            if (room.grid.orientation == Orientation::Staggered && room.grid.axis == StaggerAxis::Y)
                row.runs = singleCellsOf(row.runs);
            row.taken.resize(row.runs.size());
        }
        for (auto run = std::ranges::upper_bound(row.runs, from, {}, &Run::to); run != row.runs.end() && run->from < to;
             ++run) {
            if (!row.taken[run - row.runs.begin()])
                found.push_back(*run);
            row.taken[run - row.runs.begin()] = true;
        }
    };
    takeTouching(start.y, start.x, start.x + 1);
    for (std::size_t next = 0; next < found.size();) {
        const Run run = found[next++];
        if (!room.grid.isRagged()) {
            takeTouching(run.y - 1, run.from, run.to);
            takeTouching(run.y + 1, run.from, run.to);
            continue;
        }
        for (int x = run.from; x < run.to; ++x) {
            for (int side = 0; side < room.geometry().sideCount(); ++side) {
                const Point next = room.geometry().neighbour({x, run.y}, side);
                takeTouching(next.y, next.x, next.x + 1);
            }
        }
    }
    return CellSet(std::move(found));
}

CellSet sameCells(const Room& room, const Layer& layer, Point example)
{
    const Rect cells = room.cellsOf(layer);
    std::vector<Run> found;
    for (int y = 0; y < cells.height && cells.contains(example); ++y)
        std::ranges::copy(runsLike(layer, example, y, cells.width), std::back_inserter(found));
    return CellSet(std::move(found));
}

} // namespace rw
