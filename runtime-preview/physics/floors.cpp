#include "runtime-preview/physics/floors.h"

#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

Point nextIn(const Rect& cells, Point cell)
{
    return cell.x + 1 < cells.right() ? Point(cell.x + 1, cell.y) : Point(cells.x, cell.y + 1);
}

struct Floors {
    const Body& body;
    const FloorSearch& search;
    double feet;
    std::optional<Floor> flat;
    std::optional<double> slope; ///< Under the body's middle.

    void offer(const Floor& floor, double highest)
    {
        // Of two at one height the thick one counts, or a body could drop through the wall beside a ledge.
        if (floor.y >= highest - skin && !(floor.thin && search.throughThin)
            && (!flat || std::pair(floor.y, floor.thin) < std::pair(flat->y, flat->thin)))
            flat = floor;
    }

    void offerSlope(const Box& area, TerrainShape shape)
    {
        const double along = (body.position.x - area.x) / area.width;
        const double y =
            area.y + area.height * std::clamp(shape == TerrainShape::SlopeLeft ? along : 1 - along, 0.0, 1.0);
        if (along < 0 || along > 1)
            offer({y}, feet - search.up);
        else if (y >= feet - search.up - skin)
            slope = std::min(slope.value_or(y), y);
    }
};

} // namespace

std::optional<Floor> floorUnder(const Game& game, const Body& body, const FloorSearch& search)
{
    const Box box = body.box();
    // A slope under its middle can be this far below the ground at its corner.
    const double overhang = box.width / 2 * std::max(1.0, game.rules.tile.y / game.rules.tile.x) + search.up;
    const Box area = Box::between({box.x + skin, box.bottom() - search.up - 1},
                                  {box.right() - skin, box.bottom() + search.down + overhang + 1});
    Floors floors{body, search, box.bottom()};
    for (const int index : roomsNear(game, body, area)) {
        const NavGrid::Room& room = game.level->room(index);
        const Rect cells = room.cellsIn(enclosing(area));
        for (Point at = cells.origin(); !cells.empty() && at.y < cells.bottom(); at = nextIn(cells, at)) {
            const Cell cell = game.level->cell(index, at);
            if (cell.isFenced(Side::Top))
                floors.offer({static_cast<double>(room.areaOf(at).y)}, floors.feet - search.up);
            if (cell.shape() == TerrainShape::Open)
                continue;
            const Box own = toBox(room.areaOf(at));
            if (cell.blocksFrom(Side::Top))
                floors.offer({own.y}, floors.feet - search.up);
            else if (cell.shape() == TerrainShape::SlopeLeft || cell.shape() == TerrainShape::SlopeRight)
                floors.offerSlope(own, cell.shape());
            else if (cell.shape() == TerrainShape::OneWay
                     || (cell.shape() == TerrainShape::Ladder
                         && game.level->cellAt({own.centre().x, own.y - 0.5}, body.depth, index).shape()
                                != TerrainShape::Ladder))
                floors.offer({own.y, true}, floors.feet - (body.grounded ? search.up : 0));
        }
    }
    for (const Scratch::Platform& platform : game.scratch.platforms) {
        if (platform.depth == body.depth && platform.box.x < area.right() && platform.box.right() > area.x)
            floors.offer({platform.box.y, platform.entity == 0, platform.id},
                         floors.feet + std::min(platform.moved.y, 0.0));
    }
    std::optional<Floor> floor =
        floors.slope && (!floors.flat || *floors.slope <= floors.flat->y + overhang)
                && (!floors.flat || floors.flat->platform == 0 || *floors.slope <= floors.flat->y)
            ? Floor{*floors.slope}
            : floors.flat;
    // Besides cells, only a door, a solid entity or a seam can be stood on, and most steps are near neither.
    const bool inTheOpen = game.scratch.solids.empty() && body.room >= 0
                           && game.level->room(body.room).depth == body.depth
                           && game.level->holds(body.room, {box.x, box.y, box.width, box.height + search.down})
                           && game.level->markers(body.room, Marker::Kind::Door).empty();
    if (const std::optional<double> wall = inTheOpen ? std::nullopt : wallAhead(game, body, 1, search.down);
        wall && (!floor || *wall < floor->y))
        floor = Floor{*wall};
    return floor && floor->y <= floors.feet + search.down + skin ? floor : std::nullopt;
}

} // namespace rw::runtime
