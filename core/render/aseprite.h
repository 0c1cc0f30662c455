#pragma once

#include "core/model/pixels.h"
#include "core/model/project.h"

#include <QImage>

namespace rw {

/// A file of Aseprite's. It refers to the bytes that it was read from.
struct Aseprite {
    struct Layer {
        enum class Kind { Image, Group, Tilemap };
        Kind kind = Kind::Image;
        bool isShown = true; ///< By itself, whatever its groups are.
        bool isBackground = false;
        int parent = -1;
        int blendMode = 0;
        int opacity = 255;
        std::uint32_t tileset = 0;
    };
    struct Cel {
        int layer = 0;
        Point position{};
        int opacity = 255;
        int zIndex = 0;
        Size size{}; ///< In pixels, or in tiles.
        bool isCompressed = false;
        std::optional<std::array<std::uint32_t, 4>> tileMasks; ///< For the number, and the x, y and diagonal flips.
        std::string_view data;
    };
    struct Frame {
        int milliseconds = 0;
        std::vector<Cel> cels;
        std::shared_ptr<const std::array<Pixel, 256>> palette;
    };
    struct Tiles {
        std::uint32_t count = 0;
        Size size{};
        bool firstIsEmpty = true;
        std::string_view data;
    };
    struct Tag {
        std::string name;
        int first = 0;
        int last = 0;
        int direction = 0; ///< Forward, backward, ping-pong, and ping-pong starting backward.
        int repeats = 0;   ///< 0 for without end.
    };
    struct Slice {
        std::string name;
        Rect bounds;                ///< At its first key.
        std::optional<Point> pivot; ///< From the top left of those.
    };

    Size size{};
    int depth = 32;
    int transparentIndex = 0;
    bool blendsGroups = false;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tiles> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;

    /// As an image, its frames are one under another, so that the tiles of the first keep their numbers. They go on
    /// side by side only if they would be too tall.
    Size sheetSize() const;
    Point cellOf(int frame) const;
};

bool isAseprite(std::string_view bytes);
Result<Aseprite> readAseprite(std::string_view bytes);
/// The sheet of all its frames.
Result<QImage> drawAseprite(const Aseprite& file);

/// One pixel of a layer over another, as Aseprite blends them.
Pixel blended(Pixel backdrop, Pixel source, int mode, int opacity);

/// With its frames, its tags as animations, a slice named `hitbox` as that, and the first pivot as its origin. A file
/// of one frame and no tags may be a sheet, and leaves a sprite's own frames and animations alone.
SpriteSheet following(SpriteSheet sprite, const Aseprite& file);
/// Does that again for each sprite that follows an Aseprite file which has changed since, and for the first time for
/// one that is named.
Project withAsepriteFollowed(const Project& project);
Project withAsepriteFollowedBy(const Project& project, const std::string& sprite);
bool followsAseprite(const SpriteSheet& sprite);

/// Of a sprite whose image has this size.
int frameCountOf(const SpriteSheet& sprite, Size imageSize);

} // namespace rw
