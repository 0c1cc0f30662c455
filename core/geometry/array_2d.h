#pragma once

#include "core/geometry/rect.h"

#include <vector>

namespace rw {

/// Values for each cell of an area, in reading order.
template <class Cell>
struct Array2D {
    Rect area;
    std::vector<Cell> cells;

    explicit Array2D(const Rect& covered)
        : area(covered), cells(covered.empty() ? 0 : static_cast<std::size_t>(covered.width) * covered.height)
    {
    }
    std::size_t indexOf(Point cell) const
    {
        return static_cast<std::size_t>(cell.y - area.y) * area.width + (cell.x - area.x);
    }
    Cell& operator[](Point cell) { return cells[indexOf(cell)]; }
    const Cell& operator[](Point cell) const { return cells[indexOf(cell)]; }
};

// As released in version 1.
template <class T>
using Window = Array2D<T>;

} // namespace rw
