#pragma once

#include "core/base/id.h"
#include "core/model/color.h"
#include "core/model/object.h"
#include "core/model/property.h"
#include "core/model/tile.h"

#include <map>

namespace rw {

struct AnimationFrame {
    TileKey tile;
    int milliseconds = 0;
    Json extras;

    bool operator==(const AnimationFrame&) const = default;
};

/// What a tileset says about one of its tiles.
struct TileDetails {
    std::string file;     ///< In a collection: the asset that holds the picture,
    Rect region;          ///< and the part of it to draw,
    bool cropped = false; ///< which otherwise is all of it, and follows its size.
    std::string className;
    std::string terrain; ///< Painting the tile also paints this terrain type.
    double weight = 1;
    std::vector<AnimationFrame> frames;
    Properties properties;
    Json extras;
    std::vector<Object> shapes{}; ///< What collides, from the top left of its picture. They have no ids.

    bool operator==(const TileDetails&) const = default;
};

/// Where a tile's pixels are.
struct TilePicture {
    std::string file;
    Rect region;
};

/// Either one sheet cut into a grid, or a collection of separate images.
struct Tileset {
    Id id;
    std::string name;
    std::string className;
    Size tileSize{16, 16};
    std::string file; ///< The sheet's asset; empty in a collection.
    Size imageSize{};
    int margin = 0;
    int spacing = 0;
    std::optional<Color> transparent;
    Point offset{}; ///< Added to where each tile is drawn.
    std::map<TileKey, TileDetails> tiles;
    Properties properties;
    Json extras;

    bool isCollection() const { return file.empty(); }
    /// The sheet's columns and rows.
    Size gridSize() const;
    const TileDetails* details(const TileKey& key) const;
    /// Nothing if a collection has no such image. A sheet's region may lie outside its image.
    std::optional<TilePicture> pictureOf(const TileKey& key) const;
    void noteImageSize(const std::string& image, Size size);
    /// The assets that it draws from, each once.
    std::vector<std::string> files() const;

    bool operator==(const Tileset&) const = default;
};

} // namespace rw
