#include "runtime-preview/solver/nav_node.h"

#include "core/geometry/shapes.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/physics/floors.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/physics/sweep.h"

#include <glm/common.hpp>

namespace rw::runtime {
namespace {

using Kind = NavNode::Kind;

NavNode nodeAt(const Game& game, const Body& body, int level, Kind kind, Vec position)
{
    const int room = game.level->roomAt(position, body.depth, body.room);
    return {level, room >= 0 ? room : body.room, kind, rounded(position * 4.0)};
}

/// The cell that a point is in, by the grid of the room that it is in or else of the body's.
Box cellAround(const Game& game, const Body& body, Vec point)
{
    const int index = game.level->roomAt(point, body.depth, body.room);
    const NavGrid::Room& room = game.level->room(index >= 0 ? index : body.room);
    return toBox(Rect::at(room.bounds.origin() + room.cellAt(floored(point)) * room.tile(), room.tile()));
}

NavNode fromAbove(const Game& game, const Body& body, int level)
{
    const Vec step = latticeOf(game, body.room);
    const NavGrid::Room& room = game.level->room(body.room);
    if (room.grid().style.isHexagonal())
        return nodeAt(game, body, level, Kind::Ground, room.areaOf(room.cellAt(floored(body.position))).centre());
    const Vec first = Vec(room.bounds.origin()) + Vec(room.tile()) / 2.0;
    const Vec nearest = first + glm::round((body.position - first) / step) * step;
    const Vec other = nearest + glm::sign(body.position - nearest) * step;
    for (const Vec point : {nearest, Vec(other.x, nearest.y), Vec(nearest.x, other.y), other}) {
        if (Body moved = body;
            !slide(game, moved, 0, point.x - body.position.x) && !slide(game, moved, 1, point.y - body.position.y))
            return nodeAt(game, body, level, Kind::Ground, point);
    }
    return nodeAt(game, body, level, Kind::Ground, body.position);
}

NavNode onGround(const Game& game, const Body& body, int level)
{
    const Box cell = cellAround(game, body, {body.position.x, body.box().bottom() - 0.5});
    const double middle = cell.centre().x;
    for (const double x :
         {middle, middle + (body.position.x < middle ? -cell.width : cell.width), std::round(body.position.x)}) {
        Body moved = body;
        const double reach = std::abs(x - body.position.x) + 0.01;
        if (slide(game, moved, 0, x - body.position.x))
            continue;
        // Only a slope may change its height on the way.
        const std::optional<Floor> floor =
            floorUnder(game, moved, {std::min(reach, cell.height / 2), std::min(reach, cell.height / 2)});
        if (floor && (floor->platform == 0 || floor->platform == game.player()->walker->riding))
            return nodeAt(game, body, level, Kind::Ground, {x, floor->y - body.size.y / 2});
    }
    return nodeAt(game, body, level, Kind::Ground, body.position);
}

NavNode afloat(const Game& game, const Body& body, int level, Kind kind)
{
    const TerrainShape shape = kind == Kind::Ladder ? TerrainShape::Ladder : TerrainShape::Water;
    for (const double y : {body.position.y, body.box().bottom() - 0.5}) {
        const Box cell = cellAround(game, body, {body.position.x, y});
        const Vec point = standingIn(cell, body.size, Movement::Platformer);
        const auto shapeAt = [&](Vec where) { return game.level->cellAt(where, body.depth, body.room).shape(); };
        if (Body moved = body;
            shapeAt(kind == Kind::Ladder ? cell.centre() : point) == shape
            && !slide(game, moved, 0, point.x - body.position.x)
            && isClear(*game.level, body.depth, Box::at(point - body.size / 2.0, body.size), Movement::Platformer))
            return nodeAt(game, body, level, kind, point);
    }
    // Rounding must not put it inside a wall.
    Body moved = body;
    const Vec way = glm::round(body.position / 4.0) * 4.0 - body.position;
    slide(game, moved, 0, way.x);
    if (way.y < 0 || isClear(*game.level, body.depth, moved.box().moved({0, way.y}), Movement::Platformer))
        slide(game, moved, 1, way.y);
    return nodeAt(game, body, level, kind, moved.position);
}

std::optional<NavNode> riding(const Game& game, const Body& body, int level)
{
    for (const int room : game.state.liveRooms) {
        const std::vector<Marker>& platforms = game.level->markers(room, Marker::Kind::Platform);
        const auto found = std::ranges::find(platforms, game.player()->walker->riding, &Marker::id);
        if (found == platforms.end())
            continue;
        const Round round(*found, game.rules);
        if (round.frames == 0)
            break;
        const Box box = found->boxAt(game.state.frame);
        const double tile = game.rules.tile.x;
        const double most = std::floor(box.width / 2 / tile);
        const double x =
            box.width / 2 + std::clamp(std::round((body.position.x - box.centre().x) / tile), -most, most) * tile;
        const int phase =
            static_cast<int>(std::ceil((std::fmod(game.state.frame, round.frames) - 1) / round.frames * round.phases))
            % round.phases;
        return NavNode{level,
                       room,
                       Kind::Riding,
                       rounded(Vec(x, -body.size.y / 2) * 4.0),
                       static_cast<int>(found - platforms.begin()),
                       std::max(phase, 0)};
    }
    return std::nullopt;
}

} // namespace

std::size_t NavNodeHash::operator()(const NavNode& navNode) const
{
    std::uint64_t hash = 0;
    for (const int part : {navNode.level, navNode.room, static_cast<int>(navNode.kind), navNode.at.x, navNode.at.y,
                           navNode.platform, navNode.phase})
        hash = (hash + static_cast<std::uint32_t>(part)) * Random::gamma;
    return hash ^ hash >> 32;
}

std::vector<Subject> subjectsOf(const Project& project)
{
    std::vector<Subject> subjects;
    for (const auto& [name, world] : project.worlds)
        subjects.push_back({Subject::Kind::World, name});
    for (const auto& [name, site] : project.sites)
        subjects.push_back({Subject::Kind::Site, name});
    for (const auto& [name, room] : project.rooms)
        subjects.push_back({Subject::Kind::Room, name});
    return subjects;
}

Round::Round(const Marker& platform, const Rules& rules)
{
    constexpr double mostPhases = 64;
    if (platform.path.empty() || platform.speed <= 0)
        return;
    const double length = lengthOf(platform.path) * (platform.path.front() == platform.path.back() ? 1 : 2);
    frames = std::min(length / platform.speed * stepsPerSecond, 1e6);
    phases = static_cast<int>(std::clamp(std::ceil(length / rules.tile.x), 2.0, mostPhases));
}

Vec latticeOf(const Game& game, int room)
{
    const Vec tile(game.level->room(room).tile());
    const Vec size = game.rules.actors[0].size;
    return size.x > tile.x || size.y > tile.y ? tile / 2.0 : tile;
}

int firstAxisOf(const Level& level, int room, Vec way)
{
    const GridStyle& grid = level.scene().rooms[room].grid.style;
    return grid.isHexagonal() ? static_cast<int>(grid.axis) : std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
}

std::optional<NavNode> nodeOf(const Game& game, int level)
{
    const Body& body = game.player()->body;
    const Walker& walker = *game.player()->walker;
    if (game.rules.movement == Movement::TopDown)
        return fromAbove(game, body, level);
    if (walker.swimming && !walker.rising && !walker.climbing)
        return afloat(game, body, level, Kind::Water);
    if (body.grounded)
        return (walker.riding != 0 ? riding(game, body, level) : std::nullopt).value_or(onGround(game, body, level));
    return walker.climbing ? std::optional(afloat(game, body, level, Kind::Ladder)) : std::nullopt;
}

Vec positionOn(const Level& level, const NavNode& navNode, int frame)
{
    return navNode.position()
           + (navNode.kind == Kind::Riding
                  ? level.markers(navNode.room, Marker::Kind::Platform)[navNode.platform].boxAt(frame).origin()
                  : Vec());
}

void standOn(const Game& game, const NavNode& navNode)
{
    Entity& player = *game.player();
    const Vec position = positionOn(*game.level, navNode, game.state.frame);
    player.body = {.position = position,
                   .previous = position,
                   .size = player.body.size,
                   .depth = game.level->room(navNode.room).depth,
                   .room = navNode.room,
                   .grounded = navNode.kind == Kind::Riding};
    player.walker = {.riding = navNode.kind == Kind::Riding
                                   ? game.level->markers(navNode.room, Marker::Kind::Platform)[navNode.platform].id
                                   : 0,
                     .climbing = navNode.kind == Kind::Ladder,
                     .swimming = navNode.kind == Kind::Water,
                     .onLedge = navNode.kind == Kind::Riding};
    if (game.rules.movement == Movement::TopDown || navNode.kind != Kind::Ground)
        return;
    placePlatforms(game);
    if (const std::optional<Floor> floor = floorUnder(game, player.body, {0.25, 0.25})) {
        player.body.position.y = floor->y - player.body.size.y / 2;
        player.body.grounded = true;
        player.walker->onLedge = floor->thin;
    }
}

} // namespace rw::runtime
