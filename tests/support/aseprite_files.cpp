#include "tests/support/aseprite_files.h"

#include <QByteArray>

namespace rw::test::ase {
namespace {

std::string numbers(int bytesEach, std::initializer_list<long long> values)
{
    std::string bytes;
    for (const long long value : values) {
        for (int part = 0; part < bytesEach; ++part)
            bytes += static_cast<char>(value >> 8 * part);
    }
    return bytes;
}

std::string zeros(std::size_t count)
{
    std::string bytes(count, '\0');
    return bytes;
}

std::string counted(const std::string& text)
{
    return numbers(2, {std::ssize(text)}) + text;
}

std::string zlibOf(const std::string& bytes)
{
    // Qt puts the length first.
    return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
}

std::string chunk(int type, const std::string& data)
{
    return numbers(4, {std::ssize(data) + 6}) + numbers(2, {type}) + data;
}

std::string celOfKind(const Place& place, int kind, const std::string& rest)
{
    return chunk(0x2005, numbers(2, {place.layer, place.position.x, place.position.y}) + numbers(1, {place.opacity})
                             + numbers(2, {kind, place.zIndex}) + zeros(5) + rest);
}

} // namespace

std::string file(Size size, const std::vector<Frame>& frames, int depth, int flags)
{
    std::string body;
    for (const Frame& frame : frames) {
        std::string chunks;
        for (const std::string& each : frame.chunks)
            chunks += each;
        body += numbers(4, {std::ssize(chunks) + 16})
                + numbers(2, {0xF1FA, std::ssize(frame.chunks), frame.milliseconds}) + zeros(6) + chunks;
    }
    std::string header = numbers(4, {std::ssize(body) + 128})
                         + numbers(2, {0xA5E0, std::ssize(frames), size.x, size.y, depth}) + numbers(4, {flags})
                         + numbers(2, {100});
    header.resize(128);
    return header + body;
}

std::string layer(const Layer& layer)
{
    return chunk(0x2004, numbers(2, {layer.flags, layer.kind, layer.nesting, 0, 0, layer.blendMode})
                             + numbers(1, {layer.opacity}) + zeros(3) + counted("layer")
                             + zeros(layer.kind == 2 ? 4 : 0));
}

std::string rgba(const std::vector<Pixel>& pixels)
{
    std::string bytes;
    for (const Pixel pixel : pixels)
        bytes += numbers(1, {pixel >> 16, pixel >> 8, pixel, pixel >> 24});
    return bytes;
}

std::string cel(const Place& place, Size size, const std::string& pixels, bool isCompressed)
{
    return celOfKind(place, isCompressed ? 2 : 0,
                     numbers(2, {size.x, size.y}) + (isCompressed ? zlibOf(pixels) : pixels));
}

std::string linkedCel(const Place& place, int frame)
{
    return celOfKind(place, 1, numbers(2, {frame}));
}

std::string tilemapCel(const Place& place, Size size, const std::vector<std::uint32_t>& tiles)
{
    std::string bytes;
    for (const std::uint32_t tile : tiles)
        bytes += numbers(4, {tile});
    return celOfKind(place, 3,
                     numbers(2, {size.x, size.y, 32}) + numbers(4, {0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000})
                         + zeros(10) + zlibOf(bytes));
}

std::string tileset(Size size, int count, const std::string& pixels)
{
    return chunk(0x2023, numbers(4, {0, 6, count}) + numbers(2, {size.x, size.y, 1}) + zeros(14) + counted("tiles")
                             + numbers(4, {std::ssize(zlibOf(pixels))}) + zlibOf(pixels));
}

std::string palette(const std::vector<Pixel>& colors, bool isOld)
{
    std::string data = isOld ? numbers(2, {1}) + numbers(1, {0, std::ssize(colors)})
                             : numbers(4, {std::ssize(colors), 0, std::ssize(colors) - 1, 0, 0});
    for (const Pixel color : colors)
        data += isOld ? rgba({color}).substr(0, 3) : zeros(2) + rgba({color});
    return chunk(isOld ? 0x0004 : 0x2019, data);
}

std::string tags(const std::vector<Tag>& tags)
{
    std::string data = numbers(2, {std::ssize(tags)}) + zeros(8);
    for (const Tag& tag : tags)
        data += numbers(2, {tag.first, tag.last}) + numbers(1, {tag.direction}) + numbers(2, {tag.repeats}) + zeros(10)
                + counted(tag.name);
    return chunk(0x2018, data);
}

std::string slice(const std::string& name, const Rect& bounds, Point pivot)
{
    return chunk(0x2022, numbers(4, {1, 2, 0}) + counted(name)
                             + numbers(4, {0, bounds.x, bounds.y, bounds.width, bounds.height, pivot.x, pivot.y}));
}

std::string walker(Pixel first)
{
    const auto plain = [](Pixel color) { return cel({}, {4, 4}, rgba(std::vector(16, color))); };
    return file({4, 4}, {{{layer(), tags({{"walk", 1, 3}}), slice("Hitbox", {1, 0, 2, 4}, {1, 4}), plain(first)}, 100},
                         {{plain(0xff00ff00)}, 200},
                         {{plain(0xff0000ff)}, 300},
                         {{linkedCel({}, 0)}, 400}});
}

} // namespace rw::test::ase
