#pragma once

#include "core/geometry/rect.h"

#include <span>
#include <vector>

namespace rw {

/// Any set of cells, held as runs along rows, so that a large plain area is small.
class CellSet {
public:
    struct Run {
        int y;
        int from;
        int to; ///< Just past the last cell.

        auto operator<=>(const Run&) const = default;
    };

    CellSet() = default;
    /// In any order, and they may overlap.
    explicit CellSet(std::vector<Run> runs);
    static CellSet of(std::span<const Point> cells);
    static CellSet rectangle(const Rect& area);
    /// The cells whose middles are in the ellipse that fills the area.
    static CellSet ellipse(const Rect& area);

    /// In reading order, and none touching another.
    std::span<const Run> runs() const { return m_runs; }
    std::span<const Run> runsIn(int top, int bottom) const;
    bool empty() const { return m_runs.empty(); }
    bool contains(Point cell) const;
    Rect bounds() const;

    CellSet moved(Point by) const;
    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet intersected(const CellSet& other) const { return without(without(other)); }
    /// The cells that have a side on the outside.
    CellSet rim() const;

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (const Run& run : m_runs) {
            for (int x = run.from; x < run.to; ++x)
                visit(Point(x, run.y));
        }
    }

    bool operator==(const CellSet&) const = default;

private:
    std::vector<Run> m_runs;
};

/// The cells of another grid that these touch.
CellSet regridded(const CellSet& cells, Size cellSize, Size otherSize);

} // namespace rw
