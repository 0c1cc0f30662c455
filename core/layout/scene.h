#pragma once

#include "core/layout/footprint.h"

namespace rw {

/// What is being looked at, played or drawn.
struct Subject {
    enum class Kind { World, Site, Room };

    Kind kind = Kind::Site;
    std::string name;

    bool operator==(const Subject&) const = default;
};

inline constexpr EnumNames<Subject::Kind, 3> subjectWords{{"world", "site", "room"}};

struct SceneRoom {
    RoomKey key;
    std::string site; ///< Empty for a room by itself.
    Point siteOrigin{};
    std::string room; ///< The project may lack it.
    Rect bounds;
    int depth = 0;
    bool gateway = false;
    std::vector<std::size_t> touching; ///< The rooms of its site and depth that meet it along an edge or at a corner.
    GridGeometry grid{};
    /// Rooms whose grids do not fit are played far apart, since on the ground they might otherwise overlap.
    int groundShift = 0;

    Footprint footprint() const { return {bounds, grid}; }
    /// Its bounds where it is played. Among diamonds they keep to whole cells.
    Rect ground() const;
    /// Between the scene and the ground, leaving heights aside.
    Vec toGround(Vec inScene) const;
    Vec toScene(Vec onGround) const;
};

struct SceneLink {
    std::size_t from; ///< An index into the scene's rooms.
    std::size_t to;
    bool twoWay;
};

/// A site instance of a world.
struct SceneSite {
    std::string id;
    Rect bounds;
};

struct SceneAnchor {
    std::string siteInstance;
    std::string name;
    Point position;
    std::string instance;
    Id object;
};

/// A portal from one instance of its room, between the middles of its cells.
struct ScenePortal {
    std::size_t row; ///< In the Portal registry.
    Vec from;
    std::optional<Vec> to;    ///< Nothing if it leads out of the scene.
    std::size_t fromRoom = 0; ///< An index into the scene's rooms.
    std::size_t toRoom = 0;
};

/// A world, a site or a lone room, laid out in one plane of pixels.
struct Scene {
    std::vector<SceneRoom> rooms; ///< In drawing order.
    std::vector<Rect> areas;      ///< Their bounds again, packed so that a search of ten thousand takes microseconds.
    std::vector<SceneLink> links; ///< Within sites and between them.
    std::vector<SceneSite> sites;
    std::vector<SceneAnchor> anchors;
    std::vector<ScenePortal> portals;
    std::map<RoomKey, std::size_t> indexOf;
    Rect bounds;
    /// Rooms that overlap at one depth. Every such room is in a pair, but a pile has only a few pairs for each room.
    std::vector<std::pair<std::size_t, std::size_t>> overlaps;

    const SceneRoom* find(const RoomKey& key) const;
    /// The topmost room there, of one depth or any; null if there is none.
    const SceneRoom* at(Vec point, std::optional<int> depth = {}) const;
    /// The rooms that overlap an area, in drawing order.
    std::vector<const SceneRoom*> within(const Rect& area) const;
};

Result<Scene> sceneOf(const Project& project, const Subject& subject);

/// Whether an edit could have changed any scene. It reads only what differs, so a brush dab costs next to nothing.
bool layoutsDiffer(const Project& before, const Project& after);

} // namespace rw
