#pragma once

#include "core/mesh/chunk_meshes.h"
#include "core/mesh/frame_3d.h"
#include "runtime-preview/presentation/room_parts.h"
#include "runtime-preview/view3d/props.h"

namespace rw::runtime {

/// A scene in 3D. A unit is a cell of its first room, and rooms with other tiles are scaled to meet that.
class Space3d {
public:
    explicit Space3d(const Scene& scene);

    Vec3 of(Vec inScene, double height = 0) const { return {inScene.x / m_unit.x, height, inScene.y / m_unit.y}; }
    Vec toScene(Vec3 point) const { return Vec(point.x, point.z) * m_unit; }
    /// How large a room's cells are.
    Vec3 scaleOf(const SceneRoom& room) const;
    glm::dmat4 placingOf(const SceneRoom& room) const;
    /// On the floor of a room, and as high again as its cells are.
    Vec3 above(const SceneRoom& room, const ResolvedRoom& content, Vec inScene, double height) const;

private:
    Vec m_unit{16};
};

/// How far back from the middle of an area of the scene a camera must stand to take it in, or as much as can be seen.
double distanceToSee(const Space3d& space, const Rect& area, const Camera3d& camera);

/// What to show, and how.
struct Shot3d {
    Camera3d camera;
    int depth = 0;
    std::optional<Vec3> focus; ///< For a view from outside: what it looks at.
    long long time = 0;        ///< In milliseconds.
    bool isLit = true;
    bool hasFog = true; ///< One from outside or unlit never has.
    bool isForEditor = false;
    bool isPlayers = false; ///< It is what the player sees, who is not in it.
};

/// Turns scenes into frames, and keeps what it can from one to the next.
class Composer3d {
public:
    /// How many cells away anything is seen.
    static constexpr double reach = 48;

    /// With a game, the scene is the game's, and all in it is as the game has it.
    Frame3d compose(const Resolver& resolver, const Scene& scene, const Shot3d& shot, const ModelSource& models,
                    const Game* game = nullptr, double blend = 1);

private:
    struct Placed {
        std::shared_ptr<const ResolvedRoom> content;
        std::shared_ptr<const ResolvedRoom>
            source; ///< Of the props. In play the content lacks the tile objects that move.
        ChunkMeshes chunks;
        std::vector<Prop> props;
    };
    struct Work;

    Project m_project; ///< That the props were made from.
    Rules m_rules;
    std::map<RoomKey, Placed> m_rooms;
    PlayedRooms m_played;
    PropMeshes m_meshes;
    LightMapper m_lights;
};

/// Through the player's eyes.
Shot3d shotOf(const Game& game, Vec viewport, double blend);

} // namespace rw::runtime
