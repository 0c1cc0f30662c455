#include "editor/features/view3d/camera_rig.h"

namespace rw::editor {
namespace {

constexpr double usualOrbitPitch = -55;

Vec nearestOpen(const CameraRig::Ground& ground, Vec place)
{
    constexpr int reach = 24;
    const SceneRoom* room = ground.scene.at(place, ground.depth);
    const Vec tile = room ? Vec(room->grid.tile) : ground.space.toScene(Vec3(1));
    const Vec origin = room ? room->bounds.origin() : Point();
    const Vec middle = origin + (glm::floor((place - origin) / tile) + 0.5) * tile;
    std::optional<Vec> nearest;
    for (int index = 0; index < (2 * reach + 1) * (2 * reach + 1); ++index) {
        const Vec other = middle + Vec(index % (2 * reach + 1) - reach, int{index / (2 * reach + 1)} - reach) * tile;
        if ((!nearest || glm::distance(other, place) < glm::distance(*nearest, place)) && ground.isOpen(other))
            nearest = other;
    }
    return nearest.value_or(place);
}

} // namespace

Vec3 CameraRig::Ground::above(Vec inScene, double height) const
{
    const SceneRoom* room = scene.at(inScene, depth);
    const auto content = room && room->grid.style.isOrthogonal() ? resolver.ground(*room) : nullptr;
    return content ? space.above(*room, *content, inScene, height) : space.of(inScene, height);
}

bool CameraRig::Ground::isOpen(Vec inScene) const
{
    const SceneRoom* room = scene.at(inScene, depth);
    const auto content = room && room->grid.style.isOrthogonal() ? resolver.ground(*room) : nullptr;
    return content
           && content->shapeAt(floorDiv(floored(inScene) - room->bounds.origin(), room->grid.tile))
                  != TerrainShape::Solid;
}

void CameraRig::setMode(Mode mode, const Ground& ground)
{
    if (mode == m_mode)
        return;
    const Vec3 eye = shot(ground, Vec(1)).camera.eye;
    if (mode == Mode::Fly) {
        m_place = ground.space.toScene(eye);
        m_height = eye.y;
    } else {
        m_place = mode == Mode::Walk ? nearestOpen(ground, m_place) : m_place;
        m_pitch = mode == Mode::Walk ? 0 : usualOrbitPitch;
    }
    m_mode = mode;
}

void CameraRig::leaveWall(const Ground& ground)
{
    m_place = m_mode == Mode::Walk && !ground.isOpen(m_place) ? nearestOpen(ground, m_place) : m_place;
}

void CameraRig::fit(const Rect& area, const Ground& ground, Vec viewport)
{
    *this = {};
    m_place = area.centre();
    m_distance =
        runtime::distanceToSee(ground.space, area, {.facing = m_facing, .pitch = m_pitch, .viewport = viewport});
}

void CameraRig::turn(Vec degrees)
{
    m_facing = std::fmod(m_facing + degrees.x + 360, 360);
    m_pitch = std::clamp(m_pitch + degrees.y, -89.0, m_mode == Mode::Orbit ? -5.0 : 89.0);
}

void CameraRig::move(Vec3 way, const Ground& ground)
{
    constexpr double girth = 0.2;
    const Camera3d camera{.facing = m_facing, .pitch = m_mode == Mode::Fly ? m_pitch : 0};
    const Vec3 by = camera.right() * way.x + camera.forward() * way.z;
    if (m_mode != Mode::Walk) {
        m_place += ground.space.toScene(by);
        m_height = std::clamp(m_height + by.y + way.y, 0.1, 200.0);
        return;
    }
    const auto fits = [&ground](Vec place) {
        return std::ranges::all_of(std::array{Vec3(1), Vec3(-1), Vec3(1, 0, -1), Vec3(-1, 0, 1)}, [&](Vec3 corner) {
            return ground.isOpen(place + ground.space.toScene(corner * girth));
        });
    };
    const int pieces = static_cast<int>(glm::length(by) / girth) + 1;
    for (int piece = 0; piece < 2 * pieces; ++piece) {
        Vec to = m_place;
        to[piece % 2] += ground.space.toScene(by)[piece % 2] / pieces;
        // One who has been walled in can walk out.
        if (fits(to) || (!fits(m_place) && (ground.isOpen(to) || !ground.isOpen(m_place))))
            m_place = to;
    }
}

void CameraRig::pan(Vec share, const Ground& ground)
{
    const Vec way = share * (m_mode == Mode::Orbit ? 1.3 * m_distance : 4);
    move(m_mode == Mode::Fly ? Vec3(-way.x, way.y, 0) : Vec3(-way.x, 0, way.y), ground);
}

void CameraRig::approach(double notches, const Ground& ground)
{
    if (m_mode == Mode::Orbit)
        m_distance = std::clamp(m_distance * std::pow(0.85, notches), 1.5, 400.0);
    else
        move({0, 0, notches * (m_mode == Mode::Fly ? 1 : 0.5)}, ground);
}

runtime::Shot3d CameraRig::shot(const Ground& ground, Vec viewport) const
{
    runtime::Shot3d shot{{.facing = m_facing, .pitch = m_pitch, .viewport = viewport}, ground.depth};
    if (m_mode == Mode::Orbit)
        shot.focus = ground.above(m_place, 0.3);
    shot.camera.eye = shot.focus            ? *shot.focus - shot.camera.forward() * m_distance
                      : m_mode == Mode::Fly ? ground.space.of(m_place, m_height)
                                            : ground.above(m_place, eyeHeight);
    shot.hasFog = m_mode == Mode::Walk;
    return shot;
}

} // namespace rw::editor
