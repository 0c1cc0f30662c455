#include "runtime-preview/physics/sweep.h"

#include "core/geometry/cell_set.h"

#include <glm/common.hpp>

namespace rw::runtime {
namespace {

constexpr double farAway = 1e8;

/// A box on its way along one axis, with all positions on that axis counted in the direction that it goes.
struct Sweep {
    int axis;
    double sign;
    Box inner;
    double front;
    double target;

    double nearFace(const Box& wall) const { return sign * (sign > 0 ? wall.origin() : wall.end())[axis]; }
    double farFace(const Box& wall) const { return sign * (sign > 0 ? wall.end() : wall.origin())[axis]; }
    bool isInLine(const Box& wall) const
    {
        return wall.origin()[1 - axis] < inner.end()[1 - axis] && wall.end()[1 - axis] > inner.origin()[1 - axis];
    }

    /// From one position to another, as wide as the box.
    Box stretch(double from, double to) const
    {
        Vec low = inner.origin();
        Vec high = inner.end();
        low[axis] = std::min(sign * from, sign * to);
        high[axis] = std::max(sign * from, sign * to);
        return Box::between(low, high);
    }

    /// One that the box is already in lets it out.
    void stopAt(const Box& wall)
    {
        if (isInLine(wall) && nearFace(wall) >= front - skin)
            target = std::min(target, nearFace(wall));
    }
};

Box withSkyAndPit(const Box& box)
{
    return Box::between({box.x, -farAway}, {box.right(), farAway});
}

/// The rooms that a box is in, and those that they have links to. Over or under rooms, it counts as in those.
void findOpenRooms(const Game& game, std::span<const int> near, const Box& box)
{
    std::vector<int>& open = game.scratch.open;
    open.clear();
    double covered = 0;
    for (const int room : near) {
        if (const Box shared = toBox(game.level->room(room).bounds).intersected(box); !shared.empty()) {
            open.push_back(room);
            covered += shared.width * shared.height;
        }
    }
    if (game.rules.movement == Movement::Platformer && covered < box.width * box.height - skin) {
        for (const int room : near) {
            if (withSkyAndPit(toBox(game.level->room(room).bounds)).overlaps(box)
                && std::ranges::count(open, room) == 0)
                open.push_back(room);
        }
    }
    for (std::size_t index = 0, within = open.size(); index < within; ++index) {
        for (const std::size_t exit : game.level->room(open[index]).exits) {
            if (std::ranges::count(near, exit) > 0)
                open.push_back(static_cast<int>(exit));
        }
    }
}

/// How far past a position the open rooms leave no gap across the box's way.
double coveredTo(const Game& game, const Sweep& sweep, double position)
{
    const bool fromTheSide = game.rules.movement == Movement::Platformer;
    if (fromTheSide && sweep.axis == 1)
        return farAway;
    const int across = 1 - sweep.axis;
    double reach = farAway;
    for (double edge = sweep.inner.origin()[across]; edge < sweep.inner.end()[across];) {
        std::optional<Box> best;
        for (const int room : game.scratch.open) {
            const Box own = toBox(game.level->room(room).bounds);
            const Box area = fromTheSide ? withSkyAndPit(own) : own;
            if (area.origin()[across] <= edge && edge < area.end()[across] && sweep.nearFace(area) <= position + skin
                && sweep.farFace(area) > position + skin && (!best || sweep.farFace(area) > sweep.farFace(*best)))
                best = area;
        }
        if (!best)
            return position;
        edge = best->end()[across];
        reach = std::min(reach, sweep.farFace(*best));
    }
    return reach;
}

/// Goes from seam to seam, since each room that the box enters opens the rooms linked from it.
void stopAtSeams(const Game& game, std::span<const int> near, Sweep& sweep)
{
    const double length = sweep.inner.size()[sweep.axis];
    for (double position = sweep.front; position < sweep.target;) {
        findOpenRooms(game, near, sweep.stretch(position - skin - length, position - skin));
        double reach = coveredTo(game, sweep, position);
        for (const int room : near) {
            const Box area = toBox(game.level->room(room).bounds);
            if (std::ranges::count(game.scratch.open, room) == 0 && sweep.isInLine(area)
                && sweep.nearFace(area) >= position - skin && std::ranges::none_of(game.scratch.open, [&](int other) {
                       return toBox(game.level->room(other).bounds).overlaps(area);
                   }))
                reach = std::min(reach, sweep.nearFace(area));
        }
        if (reach <= position + skin)
            sweep.target = position;
        position = reach;
    }
}

/// A fence has no thickness. It stops the box both across its way and end on.
void stopAtFences(Cell cell, const Box& area, Sweep& sweep)
{
    for (const Side side : allSides) {
        if (!cell.isFenced(side))
            continue;
        const int axis = axisAcross(side);
        Vec low = area.origin();
        Vec high = area.end();
        low[axis] = high[axis] = stepTo(side)[axis] < 0 ? low[axis] : high[axis];
        sweep.stopAt(Box::between(low, high));
    }
}

void stopAtCells(const Game& game, int index, Sweep& sweep)
{
    const NavGrid::Room& room = game.level->room(index);
    const int axis = sweep.axis;
    const Side facing = opposite(allSides[2 * axis + (sweep.sign > 0 ? 1 : 0)]);
    const bool fromAbove = game.rules.movement == Movement::TopDown;
    if (!fromAbove && facing == Side::Top)
        return;
    const Rect cells = room.cellsIn(enclosing(sweep.stretch(sweep.front - skin, sweep.target)));
    for (int step = 0; step < cells.size()[axis]; ++step) {
        Point cell = cells.origin();
        cell[axis] += sweep.sign > 0 ? step : cells.size()[axis] - 1 - step;
        for (; cell[1 - axis] < cells.end()[1 - axis]; ++cell[1 - axis]) {
            const Cell found = game.level->cell(index, cell);
            if (found.bits >> Cell::fenceShift != 0)
                stopAtFences(found, toBox(room.areaOf(cell)), sweep);
            if ((fromAbove ? found.shape() == TerrainShape::Solid : found.blocksFrom(facing))
                && sweep.nearFace(toBox(room.areaOf(cell))) >= sweep.front - skin)
                return sweep.stopAt(toBox(room.areaOf(cell)));
        }
    }
}

/// Rooms that are in step share one grid, so every cell of it is either one of theirs or a wall.
void stopOnRaggedGrid(const Game& game, int index, Sweep& sweep)
{
    constexpr double mostCells = 64;
    const NavGrid& ways = game.level->ways();
    const NavGrid::Room& room = game.level->room(index);
    const GridGeometry grid = room.grid();
    sweep.target = std::min(sweep.target, sweep.front + mostCells * room.tile()[sweep.axis]);
    const Rect pixels = enclosing(sweep.stretch(sweep.front - skin, sweep.target));
    CellSet::rectangle(grid.cellsOnGround(pixels.moved(-room.bounds.origin()))).forEach([&](Point cell) {
        if (!room.areaOf(cell).overlaps(pixels))
            return;
        const Box area = toBox(room.areaOf(cell));
        const std::optional<NavCell> spot = ways.spotOver(index, cell);
        if (!spot || !ways.isOpen(*spot))
            return sweep.stopAt(area);
        const int barriers = game.level->cell(static_cast<int>(spot->room), spot->cell).bits >> Cell::fenceShift;
        for (int side = 0; side < grid.sideCount(); ++side) {
            if ((barriers >> side & 1) != 0)
                sweep.stopAt(area.intersected(toBox(room.areaOf(grid.neighbour(cell, side)))));
        }
    });
}

/// Hexagons in two lines share only half their width. So that anything can pass there, walls meet only its middle.
Box partThatMeetsWalls(const Level& level, int index, const Box& box)
{
    if (index < 0 || !level.scene().rooms[index].grid.style.isHexagonal())
        return box;
    const Vec size = glm::min(box.size(), Vec(level.room(index).tile()) / 4.0);
    return Box::at(box.centre() - size / 2.0, size);
}

} // namespace

std::span<const int> roomsNear(const Game& game, const Body& body, const Box& area)
{
    if (body.room >= 0 && game.level->room(body.room).depth == body.depth && game.level->holds(body.room, area))
        return {&body.room, 1};
    std::vector<int>& near = game.scratch.near;
    near.clear();
    game.level->forEachRoom(game.rules.movement == Movement::Platformer ? withSkyAndPit(area) : area, body.depth,
                            [&](int room) { near.push_back(room); });
    return near;
}

std::optional<double> wallAhead(const Game& game, const Body& body, int axis, double distance)
{
    if (distance == 0)
        return std::nullopt;
    const bool isRagged = body.room >= 0 && game.level->scene().rooms[body.room].grid.style.isRagged();
    const Box box = isRagged ? partThatMeetsWalls(*game.level, body.room, body.box()) : body.box();
    const double sign = distance > 0 ? 1 : -1;
    const double front = sign * (distance > 0 ? box.end() : box.origin())[axis];
    const double wanted = front + std::abs(distance);
    Sweep sweep{axis, sign, box.grown(-skin), front, wanted};
    const std::span<const int> near = roomsNear(game, body, sweep.stretch(front + skin - box.size()[axis], wanted));
    if (isRagged)
        stopOnRaggedGrid(game, body.room, sweep);
    else if (near.data() != &body.room)
        stopAtSeams(game, near, sweep);
    for (const int room : near) {
        if (!isRagged)
            stopAtCells(game, room, sweep);
        game.level->forEachMarkerNear(room, Marker::Kind::Door, box.grown(std::abs(distance)), {},
                                      [&](const Marker& door) {
                                          if (!game.state.spent.contains(door.id))
                                              sweep.stopAt(door.box);
                                      });
    }
    for (const Scratch::Platform& solid : game.scratch.solids) {
        if (solid.depth == body.depth)
            sweep.stopAt(solid.box);
    }
    return sweep.target < wanted
               ? std::optional(sign * (sweep.target + (isRagged ? (body.size - box.size())[axis] / 2 : 0)))
               : std::nullopt;
}

bool slide(const Game& game, Body& body, int axis, double distance)
{
    const std::optional<double> wall = wallAhead(game, body, axis, distance);
    body.position[axis] = wall ? *wall - std::copysign(body.size[axis] / 2, distance) : body.position[axis] + distance;
    return wall.has_value();
}

bool isClear(const Level& level, int depth, const Box& box, Movement movement)
{
    const Rect pixels = enclosing(partThatMeetsWalls(level, level.roomAt(box.centre(), depth), box).grown(-skin));
    // From the side, only its feet need be in a room.
    const Rect needed = movement == Movement::TopDown ? pixels : Rect{pixels.x, pixels.bottom() - 1, pixels.width, 1};
    int uncovered = needed.width * needed.height;
    bool clear = true;
    level.forEachRoom(toBox(pixels), depth, [&](int room) {
        const Rect cells = level.room(room).cellsIn(pixels);
        for (int index = 0; !cells.empty() && index < cells.width * cells.height; ++index) {
            const Point cell = cells.origin() + Point(index % cells.width, index / cells.width);
            const Rect area = level.room(room).areaOf(cell);
            const Rect shared = area.intersected(needed);
            uncovered -= shared.empty() ? 0 : shared.width * shared.height;
            clear = clear && (!area.overlaps(pixels) || level.cell(room, cell).shape() != TerrainShape::Solid);
        }
    });
    return clear && uncovered <= 0;
}

} // namespace rw::runtime
