#pragma once

#include "core/model/project.h"

namespace rw {

/// Whether the layer's own cells or shapes could say where the walls are.
bool canGiveWalls(const Layer& layer);

/// Makes a layer the source of walls, or no longer. The `solid` cells of the terrain that it covers are emptied, so
/// that they go when it changes.
Result<Project> setLayerWalls(const Project& project, const std::string& room, Id layer, bool walls);

/// Does that emptying for all the layers of walls that the room has.
Room withoutDoubledWalls(Room room);

/// A cell that a layer of tiles or objects covers, and that is empty in the terrain.
std::optional<Point> firstOpenCellUnder(const Room& room, const Layer& layer);

/// As setLayerWalls(), for every layer of this name, in every room.
Result<Project> makeWallsOf(const Project& project, const std::string& layerName);

/// Whether no room has anything solid, or any way to get it.
bool hasNoWalls(const Project& project);

} // namespace rw
