#include "core/geometry/shapes.h"
#include "runtime-preview/presentation/draw_list.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::runtime {
namespace {

/// How far a view can go along an axis from the player's room, through the rooms that a line through a point meets.
Box spanThrough(const Level& level, int room, Vec point, int axis)
{
    Box span = toBox(level.room(room).bounds);
    for (const int way : {-1, 1}) {
        for (int from = room, left = 8; from >= 0 && left > 0; --left) {
            const Box bounds = toBox(level.room(from).bounds);
            Vec edge = glm::clamp(point, bounds.origin(), bounds.end() - 1.0);
            edge[axis] = way < 0 ? bounds.origin()[axis] : bounds.end()[axis];
            span = span.united(Box::at(edge - Vec(way > 0 && axis == 0 ? 1 : 0, way > 0 && axis == 1 ? 1 : 0), Vec(1)));
            edge[axis] += way * 0.5;
            from = level.roomAt(edge, level.room(room).depth);
        }
    }
    return span;
}

Vec clampedTo(const Box& area, Vec centre, Vec viewSize)
{
    const Vec slack = glm::max(area.size() - viewSize, Vec()) / 2.0;
    return glm::clamp(centre, area.centre() - slack, area.centre() + slack);
}

double areaInRooms(const Level& level, int depth, const Box& view)
{
    double area = 0;
    level.forEachRoom(view, depth, [&](int room) {
        const Box shared = view.intersected(toBox(level.room(room).bounds));
        area += shared.empty() ? 0 : shared.width * shared.height;
    });
    return area;
}

/// Such a room does not fill its bounds, so with `Rooms` the view just follows.
Vec cameraOnGrid(const Game& game, int room, Vec wanted, Vec viewSize)
{
    const SceneRoom& placed = game.level->scene().rooms[room];
    const Vec seen = game.level->seenAt(wanted, room);
    for (const Marker& camera : game.level->markers(room, Marker::Kind::Camera)) {
        std::vector<Vec> corners = Object{.position = camera.box.origin(), .size = camera.box.size()}.outline();
        for (Vec& corner : corners)
            corner = placed.toScene(corner);
        if (camera.box.contains(wanted))
            return clampedTo(boundsOf(corners), seen, viewSize);
    }
    return game.stage.project().settings->play.camera == CameraMode::Room
               ? clampedTo(toBox(placed.bounds), seen, viewSize)
               : seen;
}

} // namespace

Vec cameraOf(const Game& game, Vec viewSize, double blend)
{
    const Body& player = game.player()->body;
    const Level& level = *game.level;
    const Vec wanted = game.state.scripts.focus.value_or(positionSeen(player, blend));
    const int looked = level.roomAt(wanted, player.depth, player.room);
    const int room = looked >= 0 ? looked : player.room;
    if (!level.scene().rooms[room].grid.style.isOrthogonal())
        return cameraOnGrid(game, room, wanted, viewSize);
    for (const Marker& camera : level.markers(room, Marker::Kind::Camera)) {
        if (camera.box.contains(wanted))
            return clampedTo(camera.box, wanted, viewSize);
    }
    const CameraMode mode = game.stage.project().settings->play.camera;
    const Vec inRoom = clampedTo(toBox(level.room(room).bounds), wanted, viewSize);
    if (mode != CameraMode::Rooms)
        return mode == CameraMode::Room ? inRoom : wanted;

    // Of the views that show the most of the rooms, the nearest to the player.
    const Vec across(clampedTo(spanThrough(level, room, wanted, 0), wanted, viewSize).x,
                     clampedTo(spanThrough(level, room, wanted, 1), wanted, viewSize).y);
    return std::ranges::min({across, Vec(across.x, inRoom.y), Vec(inRoom.x, across.y), inRoom}, {}, [&](Vec centre) {
        const Box view = Box::at(centre - viewSize / 2.0, viewSize);
        return std::tuple(!view.contains(wanted), -std::round(areaInRooms(level, player.depth, view)),
                          glm::distance(centre, wanted));
    });
}

Vec shakeOf(const State& state)
{
    Random random{static_cast<std::uint64_t>(state.frame)};
    const double x = random.real(-1, 1);
    return state.frame < state.scripts.shakeUntil ? Vec(x, random.real(-1, 1)) * state.scripts.shakeBy : Vec();
}

} // namespace rw::runtime
