#include "core/model/tileset.h"

#include "core/base/limits.h"

#include <set>

namespace rw {

Size Tileset::gridSize() const
{
    // The margin is needed before the first tile only: sheets often lack it on the far sides.
    const Size step = tileSize + spacing;
    const Size fit =
        extras["partialTiles"].isTrue() ? ceilDiv(imageSize - 2 * margin, step) : (imageSize - margin + spacing) / step;
    return {std::max(fit.x, 0), std::max(fit.y, 0)};
}

const TileDetails* Tileset::details(const TileKey& key) const
{
    const auto found = tiles.find(key);
    return found == tiles.end() ? nullptr : &found->second;
}

std::optional<TilePicture> Tileset::pictureOf(const TileKey& key) const
{
    if (isCollection()) {
        const TileDetails* tile = details(key);
        return tile ? std::optional(TilePicture{tile->file, tile->region}) : std::nullopt;
    }
    const Point cell{std::min(key.column, limits::imageSide), std::min(key.row, limits::imageSide)};
    return TilePicture{file, Rect::at(margin + cell * (tileSize + spacing), tileSize)};
}

void Tileset::noteImageSize(const std::string& image, Size size)
{
    imageSize = file == image ? size : imageSize;
    for (auto& [key, tile] : tiles) {
        if (tile.file == image && !tile.cropped && tile.region.origin() == Point{})
            tile.region = Rect::at({}, size);
    }
}

std::vector<std::string> Tileset::files() const
{
    std::set<std::string> all{file};
    for (const auto& [key, tile] : tiles)
        all.insert(tile.file);
    all.erase("");
    return {all.begin(), all.end()};
}

} // namespace rw
