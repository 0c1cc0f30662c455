#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/model/grid.h"

namespace rw {

inline constexpr int mostHeight = 63;
inline constexpr int mostHeightStep = 256;

/// How high each cell of a room is, in steps from 0.
struct Heights {
    Grid<std::uint8_t> cells;
    int step = 8;  ///< In pixels.
    int climb = 1; ///< The most steps that one can go up or down from a cell to the next.

    int highest() const;

    bool operator==(const Heights&) const = default;
};

/// A grid's cells as they are seen: on any but an orthogonal grid, lifted by their heights.
struct Relief {
    GridGeometry grid;
    Heights heights;

    /// To add to what lies in a cell.
    Vec liftOf(Point cell) const
    {
        return {0, grid.style.isOrthogonal() || heights.cells.empty() ? 0 : -heights.cells.at(cell) * heights.step};
    }
    /// For a point that has not been lifted.
    Vec liftAt(Vec point) const { return heights.cells.empty() ? Vec() : liftOf(grid.cellAt(point)); }
    /// The one whose top or cliff is seen at a point.
    Point cellAt(Vec point) const;
    Vec centreOf(Point cell) const { return grid.centreOf(cell) + liftOf(cell); }
    std::vector<Vec> outlineOf(Point cell) const;
    /// An area, and all below it from which a cell may be lifted into it.
    Rect liftedInto(Rect area) const;
};

} // namespace rw
