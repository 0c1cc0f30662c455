#include "core/geometry/cell_set.h"

namespace rw {

CellSet::CellSet(std::vector<Run> runs)
{
    std::ranges::sort(runs);
    for (const Run& run : runs) {
        if (run.from >= run.to)
            continue;
        if (!m_runs.empty() && m_runs.back().y == run.y && m_runs.back().to >= run.from)
            m_runs.back().to = std::max(m_runs.back().to, run.to);
        else
            m_runs.push_back(run);
    }
}

CellSet CellSet::of(std::span<const Point> cells)
{
    std::vector<Run> runs;
    for (const Point cell : cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return CellSet(std::move(runs));
}

CellSet CellSet::rectangle(const Rect& area)
{
    std::vector<Run> runs;
    for (int y = area.y; y < area.bottom(); ++y)
        runs.push_back({y, area.x, area.right()});
    return CellSet(std::move(runs));
}

CellSet CellSet::ellipse(const Rect& area)
{
    std::vector<Run> runs;
    for (int row = 0; row < area.height; ++row) {
        const double fromMiddle = (2 * row + 1.0) / area.height - 1;
        const double half = std::sqrt(1 - fromMiddle * fromMiddle) * area.width / 2;
        const int inset = std::min(static_cast<int>(std::lround(area.width / 2.0 - half)), (area.width - 1) / 2);
        runs.push_back({area.y + row, area.x + inset, area.right() - inset});
    }
    return CellSet(std::move(runs));
}

std::span<const CellSet::Run> CellSet::runsIn(int top, int bottom) const
{
    return {std::ranges::lower_bound(m_runs, top, {}, &Run::y),
            std::ranges::lower_bound(m_runs, std::max(top, bottom), {}, &Run::y)};
}

bool CellSet::contains(Point cell) const
{
    const std::span<const Run> row = runsIn(cell.y, cell.y + 1);
    const auto run = std::ranges::upper_bound(row, cell.x, {}, &Run::to);
    return run != row.end() && run->from <= cell.x;
}

Rect CellSet::bounds() const
{
    Rect all;
    for (const Run& run : m_runs)
        all = all.united({run.from, run.y, run.to - run.from, 1});
    return all;
}

CellSet CellSet::moved(Point by) const
{
    CellSet result = *this;
    for (Run& run : result.m_runs)
        run = {run.y + by.y, run.from + by.x, run.to + by.x};
    return result;
}

CellSet CellSet::united(const CellSet& other) const
{
    std::vector<Run> runs = m_runs;
    runs.insert(runs.end(), other.m_runs.begin(), other.m_runs.end());
    return CellSet(std::move(runs));
}

CellSet CellSet::without(const CellSet& other) const
{
    CellSet result;
    auto next = other.m_runs.begin();
    for (Run run : m_runs) {
        while (next != other.m_runs.end() && std::pair(next->y, next->to) <= std::pair(run.y, run.from))
            ++next;
        for (auto hole = next; hole != other.m_runs.end() && hole->y == run.y && hole->from < run.to; ++hole) {
            if (hole->from > run.from)
                result.m_runs.push_back({run.y, run.from, hole->from});
            run.from = hole->to;
        }
        if (run.from < run.to)
            result.m_runs.push_back(run);
    }
    return result;
}

CellSet CellSet::rim() const
{
    CellSet inner = *this;
    for (const Point side : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)})
        inner = inner.intersected(moved(side));
    return without(inner);
}

CellSet regridded(const CellSet& cells, Size cellSize, Size otherSize)
{
    if (cellSize == otherSize)
        return cells;
    std::vector<CellSet::Run> runs;
    for (const auto& [y, from, to] : cells.runs()) {
        const Rect area = cellsUnder(Rect::at(Point(from, y) * cellSize, Size(to - from, 1) * cellSize), otherSize);
        for (int row = area.y; row < area.bottom(); ++row)
            runs.push_back({row, area.x, area.right()});
    }
    return CellSet(std::move(runs));
}

} // namespace rw
