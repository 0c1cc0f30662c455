#include "core/model/room.h"

#include "core/base/limits.h"
#include "core/geometry/shapes.h"

#include <set>

namespace rw {

const Layer* Room::layer(Id layerId) const
{
    const auto found = std::ranges::find(layers, layerId, [](const Shared<Layer>& each) { return each->id; });
    return found == layers.end() ? nullptr : found->get();
}

const Layer& Room::terrainLayer() const
{
    const auto found = std::ranges::find_if(layers, [](const Shared<Layer>& each) { return each->as<TerrainLayer>(); });
    assert(found != layers.end());
    return **found;
}

Size Room::cellSizeOf(const Layer& layer) const
{
    if (!grid.isOrthogonal())
        return tileSize;
    if (const auto* tiles = layer.as<TileLayer>())
        return tiles->cellSize.value_or(tileSize);
    if (const auto* data = layer.as<DataLayer>())
        return data->cellSize.value_or(tileSize);
    return tileSize;
}

Rect Room::cellsOf(const Layer& layer) const
{
    return grid.isOrthogonal() ? Rect::at({0, 0}, ceilDiv(pixelSize(), cellSizeOf(layer))) : cells();
}

Vec Room::footOf(const Object& object) const
{
    const Box box = object.localBox();
    return object.shape == Shape::Tile && !grid.isOrthogonal()
               ? object.toRoom({box.centre().x, box.bottom()}) - Vec(0, tileSize.y / 2.0)
               : boundsOf(object.outline()).centre();
}

Vec Room::liftOf(const Object& object) const
{
    return heights.cells.empty() || grid.isOrthogonal() ? Vec() : relief().liftAt(footOf(object));
}

std::vector<std::string> Room::usedTilesets() const
{
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    const auto note = [&](const std::string& tileset) {
        if (seen.insert(tileset).second)
            names.push_back(tileset);
    };
    std::ranges::for_each(tilesets, note);
    for (const Shared<Layer>& each : layers) {
        if (const auto* tiles = each->as<TileLayer>()) {
            for (const TileSource& source : tiles->legend)
                note(source.tileset);
        } else if (const auto* objects = each->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects) {
                if (object->shape == Shape::Tile)
                    note(object->tile.tileset);
            }
        }
    }
    return names;
}

Result<> checkRoomSize(Size size, Size tileSize)
{
    if (size.x < 1 || size.y < 1)
        return fail("a room must be at least 1x1 tiles, not {}x{}", size.x, size.y);
    if (size.x > limits::roomSide || size.y > limits::roomSide)
        return fail("{}x{} tiles is past the limit of {} tiles a side", size.x, size.y, limits::roomSide);
    if (tileSize.x < 1 || tileSize.y < 1)
        return fail("a tile must be at least 1x1 pixels, not {}x{}", tileSize.x, tileSize.y);
    if (tileSize.x > limits::imageSide || tileSize.y > limits::imageSide)
        return fail("a tile of {}x{} is past the limit of {} pixels a side", tileSize.x, tileSize.y, limits::imageSide);
    return {};
}

} // namespace rw
