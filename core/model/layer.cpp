#include "core/model/layer.h"

#include <glm/common.hpp>

#include "core/base/limits.h"

namespace rw {
namespace {

template <class Entry>
Result<std::uint16_t> placeIn(std::vector<Entry>& legend, const Entry& entry)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(legend, entry) - legend.begin());
    if (index == limits::legend)
        return fail("a layer's legend is full at the limit of {} entries", limits::legend);
    if (index == legend.size())
        legend.push_back(entry);
    return static_cast<std::uint16_t>(index + 1);
}

} // namespace

std::string_view KeyGrid::at(Point cell) const
{
    const std::uint16_t place = cells.at(cell);
    return place == 0 ? std::string_view() : legend[place - 1];
}

Result<std::uint16_t> KeyGrid::cellFor(const std::string& key)
{
    return key.empty() ? 0 : placeIn(legend, key);
}

std::vector<Point> TileLayer::furthestTiles() const
{
    constexpr std::size_t chunksInAPart = 2048;
    const std::size_t count = cells.chunks().size();
    std::vector parts(count / chunksInAPart + 1, std::vector(legend.size() + 1, Point(-1)));
    forEachInParallel(parts.size(), [&](std::size_t part) {
        Point* furthest = parts[part].data();
        for (std::size_t index = part * chunksInAPart; index < std::min(count, (part + 1) * chunksInAPart); ++index) {
            for (const TileCell cell : *cells.chunks().entry(index).second) {
                if (Point& most = furthest[cell.source]; cell.column > most.x || cell.row > most.y)
                    most = glm::max(most, Point(cell.column, cell.row));
            }
        }
    });
    for (const std::vector<Point>& part : parts)
        std::ranges::transform(part, parts[0], parts[0].begin(), [](Point a, Point b) { return glm::max(a, b); });
    return parts[0];
}

Tile TileLayer::tileOf(TileCell cell) const
{
    const TileSource& source = legend[cell.source - 1];
    return {source.tileset, {.image = source.image, .row = cell.row, .column = cell.column}, cell.flips};
}

Result<TileCell> TileLayer::cellFor(const Tile& tile)
{
    if (!Rect{0, 0, limits::imageSide, limits::imageSide}.contains({tile.key.column, tile.key.row}))
        return fail("tileset '{}' can have no tile at column {}, row {}", tile.tileset, tile.key.column, tile.key.row);
    RW_TRY(const std::uint16_t source, placeIn(legend, {tile.tileset, tile.key.image}));
    return TileCell{source, static_cast<std::uint16_t>(tile.key.column), static_cast<std::uint16_t>(tile.key.row),
                    tile.flips};
}

std::string_view Layer::kind() const
{
    if (const auto* unknown = as<UnknownLayer>())
        return unknown->kind;
    constexpr std::string_view kinds[] = {"terrain", "tiles", "objects", "image", "data", "group"};
    return kinds[content.index()];
}

} // namespace rw
