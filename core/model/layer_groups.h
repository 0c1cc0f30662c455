#pragma once

#include "core/model/room.h"

/// What a layer has from the groups that it is in.
namespace rw {

bool isLocked(const Room& room, const Layer& layer);
Vec offsetOf(const Room& room, const Layer& layer);

/// Of the terrain or a data layer; null for any other.
inline const KeyGrid* keyGridOf(const Layer& layer)
{
    return layer.as<DataLayer>() ? static_cast<const KeyGrid*>(layer.as<DataLayer>()) : layer.as<TerrainLayer>();
}

} // namespace rw
