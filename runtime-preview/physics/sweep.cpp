#include "runtime-preview/physics/sweep.h"

#include "core/geometry/shapes.h"

namespace rw::runtime {
namespace {

/// A box that rests against a wall may be inside it by a rounding error, and must still slide along it.
constexpr double skin = 1e-6;

template <class Visit>
void forEachSolid(const LevelRoom& room, const Box& area, Visit visit)
{
    const Size tile = room.content->room->tileSize;
    const Rect cells = cellsUnder(enclosing(area).intersected(room.bounds).moved(-room.bounds.origin()), tile);
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (const TerrainType* type = room.content->terrainAt({x, y}); type && type->isSolid())
                visit(toBox(Rect::at(room.bounds.origin() + Point(x, y) * tile, tile).intersected(room.bounds)));
        }
    }
}

Box withSkyAndPit(const Rect& room)
{
    constexpr double far = 1e9;
    return Box::between({room.x, -far}, {room.right(), far});
}

/// The rooms that the box is in, and those that can be entered from them. Above or below all rooms, a box in a
/// platformer counts as in those that it is over or under.
std::vector<const LevelRoom*> openRooms(const Level& level, const Box& box, int depth)
{
    std::vector<const LevelRoom*> open;
    const auto addThose = [&](auto areaOf) {
        for (const LevelRoom& room : level.rooms) {
            if (room.depth != depth || !areaOf(room.bounds).overlaps(box))
                continue;
            open.push_back(&room);
            for (const std::size_t exit : room.exits) {
                if (level.rooms[exit].depth == depth)
                    open.push_back(&level.rooms[exit]);
            }
        }
    };
    addThose(toBox);
    if (open.empty() && level.movement == Movement::Platformer)
        addThose(withSkyAndPit);
    return open;
}

} // namespace

double sweep(const Level& level, const Box& box, int depth, int axis, double distance)
{
    if (distance == 0)
        return 0;
    const Box inner = box.grown(-skin);
    const double front = distance > 0 ? box.end()[axis] : box.origin()[axis];
    Vec low = inner.origin();
    Vec high = inner.end();
    low[axis] = std::min(front, front + distance);
    high[axis] = std::max(front, front + distance);
    const Box ahead = Box::between(low, high);

    double free = std::abs(distance);
    const auto stopAt = [&](const Box& wall) {
        if (wall.overlaps(ahead))
            free = std::clamp(distance > 0 ? wall.origin()[axis] - front : front - wall.end()[axis], 0.0, free);
    };

    const std::vector<const LevelRoom*> open = openRooms(level, inner, depth);
    std::vector<Box> outside{ahead};
    std::vector<Box> roomless{ahead};
    for (const LevelRoom* room : open) {
        roomless = subtract(roomless, toBox(room->bounds));
        outside = subtract(outside,
                           level.movement == Movement::Platformer ? withSkyAndPit(room->bounds) : toBox(room->bounds));
    }
    std::ranges::for_each(outside, stopAt);
    for (const LevelRoom& room : level.rooms) {
        if (room.depth != depth || !toBox(room.bounds).overlaps(ahead))
            continue;
        forEachSolid(room, ahead, stopAt);
        for (const Box& part : roomless)
            stopAt(part.intersected(toBox(room.bounds)));
    }
    return distance > 0 ? free : -free;
}

bool isClear(const LevelRoom& room, const Box& box)
{
    const Box inner = box.grown(-skin);
    bool clear = subtract(std::span(&inner, 1), toBox(room.bounds)).empty();
    forEachSolid(room, inner, [&](const Box& wall) { clear = clear && !wall.overlaps(inner); });
    return clear;
}

} // namespace rw::runtime
