#pragma once

#include "core/navigation/navmask.h"
#include "runtime-preview/engine/value.h"

namespace rw::runtime {

struct Declaration;

/// What scripts and drawing need to know of an object.
struct MarkerSource {
    Id object;
    std::string className;
    std::string script;
    Value props;
    std::optional<Tile> tile; ///< Its picture, which play draws apart from the room.
    Box tileBox;              ///< Unless its room is orthogonal, from where it stands.
    bool visible = true;
    bool isBuiltIn = false;  ///< Another marker stands for it too, and is the one that is drawn.
    bool isBorrowed = false; ///< Its class or layer was given the script, and so may have been meant to be unseen.
};

/// An object of one instance of a room, in the level's pixels; or a portal from it.
struct Marker {
    enum class Kind { Start, Goal, Spawn, Pickup, Key, Door, Trigger, Camera, Platform, Portal, Other, Scripted, Prop };

    Kind kind = Kind::Other;
    std::uint64_t id = 0; ///< It outlasts edits, and differs between instances.
    std::string name;
    Box box;                  ///< Of no size for a point.
    std::vector<Vec> outline; ///< If it is not simply its box.
    std::string subject;      ///< The actor, item or key that it is of.
    std::string event;
    std::vector<Vec> path;
    double speed = 0;
    double health = 0; ///< A spawn's own, in place of its actor's. 0 for none.
    double attack = 0;
    double defence = 0;
    std::optional<int> depth;
    bool once = false;
    bool hasPicture = false; ///< It is drawn as part of its room.
    std::size_t portal = 0;  ///< Its row.
    std::string sprite;
    std::string ability;                         ///< That a pickup gives.
    std::shared_ptr<const MarkerSource> source;  ///< Null for a portal.
    std::shared_ptr<const Declaration> declared; ///< In the solver, where it stands in for a script.
    double facing = 0;                           ///< Of a start, in degrees.

    /// A point counts as a box of this size.
    bool touches(const Box& other, Vec pointSize) const;
    /// A platform goes to and fro by the shape of its path, from where it was put.
    Box boxAt(int frame) const;
};

/// `Other` for a class that play gives no meaning of its own.
Marker::Kind kindOfClass(const std::string& className);

/// By kind, so that each system looks only at its own. Spawns and scripted objects are in the order of their ids.
using Markers = std::array<std::vector<Marker>, 13>;

/// With a project, also those of its scripts.
Markers markersOf(const RoomKey& key, const Ground& room, std::span<const Portal> portals,
                  const Project* project = nullptr);

} // namespace rw::runtime
