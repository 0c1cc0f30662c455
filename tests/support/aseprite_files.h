#pragma once

#include "core/model/pixels.h"

#include <string>
#include <vector>

/// Writes Aseprite files, chunk by chunk, as the format's specification lays them out.
namespace rw::test::ase {

struct Frame {
    std::vector<std::string> chunks;
    int milliseconds = 100;
};
/// `flags` are those of the header. At a depth of 8, index 0 is the clear one.
std::string file(Size size, const std::vector<Frame>& frames, int depth = 32, int flags = 1);

struct Layer {
    int flags = 1;
    int kind = 0;
    int nesting = 0;
    int blendMode = 0;
    int opacity = 255;
};
std::string layer(const Layer& layer = {});

std::string rgba(const std::vector<Pixel>& pixels);
struct Place {
    int layer = 0;
    Point position{};
    int opacity = 255;
    int zIndex = 0;
};
std::string cel(const Place& place, Size size, const std::string& pixels, bool isCompressed = true);
std::string linkedCel(const Place& place, int frame);
std::string tilemapCel(const Place& place, Size size, const std::vector<std::uint32_t>& tiles);
/// Its first tile is the empty one.
std::string tileset(Size size, int count, const std::string& pixels);
std::string palette(const std::vector<Pixel>& colors, bool isOld);

struct Tag {
    std::string name;
    int first = 0;
    int last = 0;
    int direction = 0;
    int repeats = 0;
};
std::string tags(const std::vector<Tag>& tags);
std::string slice(const std::string& name, const Rect& bounds, Point pivot);

/// Four frames of 4x4, each all of one colour, of 100, 200, 300 and 400 ms; with a tag `walk`, and a hitbox.
std::string walker(Pixel first = 0xffff0000);

} // namespace rw::test::ase
