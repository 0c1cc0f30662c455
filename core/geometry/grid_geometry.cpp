#include "core/geometry/grid_geometry.h"

#include <glm/common.hpp>

namespace rw {
namespace {

/// The measures of a ragged grid. A line is a row or a column, whichever is shifted.
struct Stagger {
    int along;  ///< The axis that counts lines.
    int across; ///< The axis that counts the cells of a line.
    int half;   ///< Of a cell's width across.
    int tip;    ///< How far a cell reaches into the line before.
    int pitch;  ///< From one line to the next.
    int even;

    explicit Stagger(const GridGeometry& grid)
        : along(grid.style.axis == StaggerAxis::X ? 0 : 1),
          across(1 - along),
          half(std::max(grid.tile[across] / 2, 1)),
          even(grid.style.index == StaggerIndex::Even ? 1 : 0)
    {
        const int side = grid.style.isHexagonal() ? std::clamp(grid.style.sideLength, 0, grid.tile[along]) : 0;
        tip = std::max((grid.tile[along] - side) / 2, side == 0 ? 1 : 0);
        pitch = tip + side;
    }

    template <class T>
    glm::vec<2, T> point(T acrossPart, T alongPart) const
    {
        return along == 1 ? glm::vec<2, T>(acrossPart, alongPart) : glm::vec<2, T>(alongPart, acrossPart);
    }
    int shiftOf(int line) const { return ((line + even) & 1) * half; }
};

template <class Convert>
Rect aroundCorners(const Rect& area, Convert convert)
{
    Rect around;
    for (int corner = 0; corner < 4 && !area.empty(); ++corner)
        around = around.united(convert(area.origin() + (area.size() - 1) * Point(corner % 2, corner / 2)));
    return around;
}

/// The axial coordinates of the ground's top left.
Point firstOnGround(const GridGeometry& grid)
{
    return {0, grid.toAxial({grid.size.x - 1, 0}).y};
}

/// The top corner of the first diamond.
Vec firstCorner(const GridGeometry& grid)
{
    const Rect box = grid.boxOf({});
    return {box.x + box.width / 2, box.y};
}

} // namespace

std::span<const Point> sidesOf(Lattice lattice)
{
    static constexpr Point square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static constexpr Point hexagon[] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};
    return lattice <= Lattice::Diamonds ? std::span<const Point>(square)
                                        : std::span(hexagon).subspan(lattice == Lattice::PointyHexagons ? 1 : 0, 6);
}

Point turned(Lattice lattice, Point axialOffset, Turn turn)
{
    const int x = axialOffset.x;
    const int y = axialOffset.y;
    const Point all[4][4] = {{{-x, y}, {x, -y}, {-y, x}, {y, -x}},
                             {{y, x}, {-y, -x}, {-y, x}, {y, -x}},
                             {{-x - y, y}, {x + y, -y}, {-y, x + y}, {x + y, -x}},
                             {{-x, x + y}, {x, -x - y}, {-y, x + y}, {x + y, -x}}};
    return all[static_cast<int>(lattice)][static_cast<int>(turn)];
}

Lattice GridGeometry::lattice() const
{
    return style.isOrthogonal()           ? Lattice::Squares
           : style.hasDiamonds()          ? Lattice::Diamonds
           : style.axis == StaggerAxis::Y ? Lattice::PointyHexagons
                                          : Lattice::FlatHexagons;
}

bool GridGeometry::fits(const GridGeometry& other) const
{
    return style.orientation == other.style.orientation
           && (style.isOrthogonal()
               || (tile == other.tile && pitch() == other.pitch()
                   && (style.isIsometric() || style.axis == other.style.axis)));
}

bool GridGeometry::isShifted(Point cell) const
{
    const Stagger stagger(*this);
    return style.isRagged() && stagger.shiftOf(cell[stagger.along]) != 0;
}

Size GridGeometry::pixelSize() const
{
    if (!style.isRagged())
        return style.isOrthogonal() ? size * tile : (size.x + size.y) * tile / 2;
    const Stagger own(*this);
    return own.point(2 * own.half * size[own.across] + (size[own.along] > 1 ? own.half : own.shiftOf(0)),
                     own.pitch * size[own.along] + own.tip);
}

Rect GridGeometry::boxOfOther(Point cell) const
{
    if (style.isIsometric())
        return Rect::at(floorDiv(Point(cell.x - cell.y + size.y - 1, cell.x + cell.y) * tile, Size(2)), tile);
    const Stagger own(*this);
    return Rect::at(
        own.point(2 * own.half * cell[own.across] + own.shiftOf(cell[own.along]), own.pitch * cell[own.along]),
        own.point(2 * own.half, own.pitch + own.tip));
}

std::vector<Vec> GridGeometry::outlineOf(Point cell) const
{
    const Box box = toBox(boxOf(cell));
    const Vec middle = box.centre();
    const double tip = Stagger(*this).tip;
    switch (lattice()) {
    case Lattice::Squares:
        return {box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}};
    case Lattice::Diamonds:
        return {{middle.x, box.y}, {box.right(), middle.y}, {middle.x, box.bottom()}, {box.x, middle.y}};
    case Lattice::PointyHexagons:
        return {{middle.x, box.y},        {box.right(), box.y + tip},  {box.right(), box.bottom() - tip},
                {middle.x, box.bottom()}, {box.x, box.bottom() - tip}, {box.x, box.y + tip}};
    case Lattice::FlatHexagons:
        break;
    }
    return {{box.x + tip, box.y},        {box.right() - tip, box.y},
            {box.right(), middle.y},     {box.right() - tip, box.bottom()},
            {box.x + tip, box.bottom()}, {box.x, middle.y}};
}

Point GridGeometry::cellAt(Vec point) const
{
    if (!style.isRagged())
        return floored(toGround(point) / Vec(groundTile()));
    const Stagger own(*this);
    const auto placeIn = [&](int line) { return (point[own.across] - own.shiftOf(line)) / (2 * own.half); };
    int line = floored(point / static_cast<double>(own.pitch))[own.along];
    // Beside the tip of a cell lie those of the line before.
    const double offMiddle = std::abs(2 * (placeIn(line) - std::floor(placeIn(line))) - 1);
    if (point[own.along] - static_cast<double>(line) * own.pitch < own.tip * offMiddle)
        --line;
    return own.point(floored(Vec(placeIn(line))).x, line);
}

Rect GridGeometry::areaOf(const Rect& cells) const
{
    const Rect around = aroundCorners(cells, [this](Point cell) { return boxOf(cell); });
    if (!style.isRagged() || around.empty())
        return around;
    const Stagger own(*this);
    const Point slack = own.point(cells.size()[own.along] > 2 ? own.half : 0, 0);
    return Rect::between(around.origin() - slack, around.end() + slack);
}

Rect GridGeometry::cellsUnder(const Rect& area) const
{
    return style.isOrthogonal()
               ? rw::cellsUnder(area, tile)
               : aroundCorners(area, [this](Point corner) { return Rect::at(cellAt(corner), Size(1)).grown(1); });
}

Vec GridGeometry::cornerAt(Vec cells) const
{
    const Stagger own(*this);
    return style.isRagged() ? cells * Vec(pitch()) + own.point(own.half / 2.0, own.tip / 2.0)
                            : toPicture(cells * Vec(pitch()));
}

std::vector<Vec> GridGeometry::frameOf(const Rect& cells) const
{
    return {cornerAt(cells.origin()), cornerAt(Vec(cells.right(), cells.y)), cornerAt(cells.end()),
            cornerAt(Vec(cells.x, cells.bottom()))};
}

Size GridGeometry::pitch() const
{
    const Stagger own(*this);
    return style.isRagged() ? own.point(2 * own.half, own.pitch) : style.isIsometric() ? Size(tile.y) : tile;
}

Size GridGeometry::period() const
{
    const Stagger own(*this);
    return style.isRagged() ? 2 * own.point(own.half, own.pitch) : tile;
}

Point GridGeometry::toAxial(Point cell) const
{
    if (!style.isRagged())
        return cell;
    const Stagger own(*this);
    cell[own.across] -= floorDiv(cell[own.along] + own.even, 2);
    return style.isHexagonal() ? cell : Point(cell.x + cell.y, own.along == 1 ? -cell.x : cell.y);
}

Point GridGeometry::fromAxial(Point axial) const
{
    if (!style.isRagged())
        return axial;
    const Stagger own(*this);
    Point cell = style.isHexagonal() ? axial
                 : own.along == 1    ? Point(-axial.y, axial.x + axial.y)
                                     : Point(axial.x - axial.y, axial.y);
    cell[own.across] += floorDiv(cell[own.along] + own.even, 2);
    return cell;
}

Size GridGeometry::groundTile() const
{
    return style.orientation == Orientation::Staggered ? Size(boxOf({}).height) : pitch();
}

Size GridGeometry::groundSize() const
{
    if (style.isHexagonal())
        return pixelSize() - Stagger(*this).point(0, Stagger(*this).tip);
    return (Point(toAxial(size - 1).x, toAxial({0, size.y - 1}).y) + 1 - firstOnGround(*this)) * groundTile();
}

Rect GridGeometry::groundOf(Point cell) const
{
    return Rect::at(style.isHexagonal() ? boxOf(cell).origin() : (toAxial(cell) - firstOnGround(*this)) * groundTile(),
                    groundTile());
}

Point GridGeometry::cellOnGround(Point point) const
{
    if (!style.isHexagonal())
        return fromAxial(floorDiv(point, groundTile()) + firstOnGround(*this));
    const Stagger own(*this);
    const int line = floorDiv(point[own.along], own.pitch);
    return own.point(floorDiv(point[own.across] - own.shiftOf(line), 2 * own.half), line);
}

Rect GridGeometry::cellsOnGround(const Rect& area) const
{
    return aroundCorners(
        area, [this](Point corner) { return Rect::at(cellOnGround(corner), Size(1)).grown(style.isRagged() ? 1 : 0); });
}

Vec GridGeometry::toGround(Vec inPicture) const
{
    if (!style.hasDiamonds())
        return inPicture - (style.isHexagonal() ? Stagger(*this).point(0.0, Stagger(*this).tip / 2.0) : Vec());
    return unslanted(inPicture - firstCorner(*this), slant()) + Vec(groundOf({}).origin());
}

Vec GridGeometry::toPicture(Vec onGround) const
{
    if (!style.hasDiamonds())
        return onGround - toGround({});
    return slanted(onGround - Vec(groundOf({}).origin()), slant()) + firstCorner(*this);
}

double GridGeometry::slant() const
{
    return style.hasDiamonds() ? static_cast<double>(boxOf({}).width) / boxOf({}).height : 0;
}

} // namespace rw
