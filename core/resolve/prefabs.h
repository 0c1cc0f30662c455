#pragma once

#include "core/model/project.h"

namespace rw {

/// True in the extras of a room that is there to be placed in others.
inline const std::string prefabKey = "prefab";

inline bool isPrefab(const Room& room)
{
    return room.extras[prefabKey].isTrue();
}

/// What the room's instances of prefabs stand for, laid into it; nothing if it has none. Tiles go on the layers of
/// their names, which are added if need be, and objects after their instance. A prefab that holds itself is left out
/// there.
std::optional<Room> withPrefabsLaid(const Project& project, const Room& room);

/// The same for some of its instances, which are then gone. Instances inside those stay instances.
Room withPrefabsUnpacked(const Project& project, const Room& room, const std::vector<Id>& instances);

} // namespace rw
