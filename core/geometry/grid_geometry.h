#pragma once

#include "core/base/enum_names.h"
#include "core/geometry/rect.h"

#include <span>
#include <vector>

namespace rw {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };
inline constexpr EnumNames<Orientation, 4> orientationWords{{"orthogonal", "isometric", "staggered", "hexagonal"}};

/// The order in which an orthogonal room's tiles are drawn. Other grids are drawn from the back to the front.
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };
inline constexpr EnumNames<RenderOrder, 4> renderOrderWords{{"right-down", "right-up", "left-down", "left-up"}};

/// With `Y` every other row is shifted to the right, and with `X` every other column down.
enum class StaggerAxis { X, Y };
inline constexpr EnumNames<StaggerAxis, 2> staggerAxisWords{{"x", "y"}};
/// Which of those are.
enum class StaggerIndex { Odd, Even };
inline constexpr EnumNames<StaggerIndex, 2> staggerIndexWords{{"odd", "even"}};

/// A grid, but for its sizes.
struct GridStyle {
    Orientation orientation = Orientation::Orthogonal;
    StaggerAxis axis = StaggerAxis::Y;
    StaggerIndex index = StaggerIndex::Odd;
    int sideLength = 0; ///< Of a hexagon's two sides that run along the stagger axis, in pixels.
    RenderOrder order = RenderOrder::RightDown;

    bool isOrthogonal() const { return orientation == Orientation::Orthogonal; }
    bool isIsometric() const { return orientation == Orientation::Isometric; }
    bool isHexagonal() const { return orientation == Orientation::Hexagonal; }
    /// Every other line of cells is shifted, and so a room's edges zigzag.
    bool isRagged() const { return orientation >= Orientation::Staggered; }
    bool hasDiamonds() const { return isIsometric() || orientation == Orientation::Staggered; }

    bool operator==(const GridStyle&) const = default;
};

/// The shape of cells, which says what an offset between two of them means.
enum class Lattice { Squares, Diamonds, PointyHexagons, FlatHexagons };
inline constexpr EnumNames<Lattice, 4> latticeWords{{"squares", "diamonds", "pointy_hexagons", "flat_hexagons"}};

/// As it is seen. A hexagon turns by a sixth, and other cells by a quarter.
enum class Turn { FlipHorizontally, FlipVertically, Clockwise, Anticlockwise };

/// The axial offset of the cell across each side, clockwise from the top or from the first corner after it.
std::span<const Point> sidesOf(Lattice lattice);
Point turned(Lattice lattice, Point axialOffset, Turn turn);

/// Where a grid's cells are, as Tiled has them. There are three ways to say so.
///
/// - The picture is what is drawn, in pixels from the top left of the grid's bounds.
/// - Axial coordinates number the cells so that an offset means the same on every row. They differ from a cell's column
///   and row only on a ragged grid.
/// - The ground is what is played on. There every cell is an upright box: a diamond is a square seen from above, and
///   hexagons are bricks in a wall, which have the same six neighbours.
struct GridGeometry {
    GridStyle style;
    Size tile{1, 1};
    Size size{1, 1}; ///< In cells.

    Lattice lattice() const;
    /// Whether rooms of the two can be put side by side with their cells in step.
    bool fits(const GridGeometry& other) const;
    Rect cells() const { return Rect::at({}, size); }
    /// Whether its row or column is one of those that a ragged grid shifts.
    bool isShifted(Point cell) const;

    Size pixelSize() const;
    Rect boxOf(Point cell) const { return style.isOrthogonal() ? Rect::at(cell * tile, tile) : boxOfOther(cell); }
    Vec centreOf(Point cell) const { return boxOf(cell).centre(); }
    /// Clockwise. Side `n` runs from corner `n` to the next.
    std::vector<Vec> outlineOf(Point cell) const;
    Point cellAt(Vec point) const;
    /// Around the boxes of these cells.
    Rect areaOf(const Rect& cells) const;
    /// At least those whose boxes touch an area. They may be outside the grid.
    Rect cellsUnder(const Rect& area) const;
    /// The four corners of a block of cells. On a ragged grid they run along the middle of its zigzags.
    std::vector<Vec> frameOf(const Rect& cells) const;
    /// One such corner, counted in cells.
    Vec cornerAt(Vec cells) const;
    /// How far apart columns and rows are, as attachments count it.
    Size pitch() const;
    /// A move by a multiple of this keeps cells in step.
    Size period() const;

    Point toAxial(Point cell) const;
    Point fromAxial(Point axial) const;
    /// Where a cell goes when what it is part of is moved from one cell to another, and keeps its shape.
    Point carried(Point cell, Point from, Point to) const
    {
        return style.isRagged() ? fromAxial(toAxial(cell) - toAxial(from) + toAxial(to)) : cell - from + to;
    }
    int sideCount() const { return style.isHexagonal() ? 6 : 4; }
    int oppositeSide(int side) const { return (side + sideCount() / 2) % sideCount(); }
    Point neighbour(Point cell, int side) const { return fromAxial(toAxial(cell) + sidesOf(lattice())[side]); }

    Size groundTile() const;
    /// Around all its cells, from 0,0.
    Size groundSize() const;
    Rect groundOf(Point cell) const;
    Point cellOnGround(Point point) const;
    /// At least those that touch an area of the ground.
    Rect cellsOnGround(const Rect& area) const;
    Vec toGround(Vec inPicture) const;
    Vec toPicture(Vec onGround) const;
    /// A diamond's width over its height; 0 for other cells.
    double slant() const;

    bool operator==(const GridGeometry&) const = default;

private:
    Rect boxOfOther(Point cell) const;
};

/// A distance along the ground as it is seen among diamonds of that slant, and the reverse. 0 changes nothing.
inline Vec slanted(Vec way, double slant)
{
    return slant == 0 ? way : Vec((way.x - way.y) * slant, way.x + way.y) / 2.0;
}

inline Vec unslanted(Vec way, double slant)
{
    return slant == 0 ? way : Vec(way.y + way.x / slant, way.y - way.x / slant);
}

} // namespace rw
