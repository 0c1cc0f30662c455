#include "core/geometry/array_2d.h"
#include "core/geometry/cell_set.h"
#include "core/render/aseprite.h"

#include <QtEndian>

#include <libdeflate.h>

#include <algorithm>
#include <cstring>

namespace rw {

namespace {

class FrameDrawer {
public:
    explicit FrameDrawer(const Aseprite& file) : m_file(file), m_bytesEach(file.depth / 8) {}

    /// The layers of a group, or with -1 of the file.
    Result<Array2D<Pixel>> draw(const Aseprite::Frame& frame, int group)
    {
        RW_CHECK(spend(1LL * m_file.size.x * m_file.size.y + std::ssize(m_file.layers)));
        // Each group that it is in holds a canvas meanwhile.
        long long held = 0;
        for (int holder = group; holder >= 0; holder = m_file.layers[holder].parent)
            held += 1LL * m_file.size.x * m_file.size.y;
        if (held > 1 << 26)
            return fail("its groups are past the limit of 64 million pixels");
        Array2D<Pixel> canvas(Rect::at({}, m_file.size));
        // By their place, then their z-index; a group has no cel.
        std::multimap<std::pair<int, int>, std::pair<int, const Aseprite::Cel*>> parts;
        for (const Aseprite::Cel& cel : frame.cels) {
            if (isShown(cel.layer) && holderOf(cel.layer) == group)
                parts.insert({{cel.layer + cel.zIndex, cel.zIndex}, {cel.layer, &cel}});
        }
        for (int layer = 0; m_file.blendsGroups && layer < std::ssize(m_file.layers); ++layer) {
            if (const Aseprite::Layer& own = m_file.layers[layer];
                own.kind == Aseprite::Layer::Kind::Group && own.isShown && own.parent == group)
                parts.insert({{layer, 0}, {layer, nullptr}});
        }
        for (const auto& [place, part] : parts) {
            if (part.second) {
                RW_CHECK(drawCel(canvas, frame, *part.second));
                continue;
            }
            RW_TRY(const Array2D<Pixel> members, draw(frame, part.first));
            const Aseprite::Layer& own = m_file.layers[part.first];
            std::ranges::transform(canvas.cells, members.cells, canvas.cells.begin(), [&own](Pixel back, Pixel source) {
                return blended(back, source, own.blendMode, own.opacity);
            });
        }
        return canvas;
    }

private:
    /// A small file can ask for a vast amount of drawing.
    Result<> spend(long long pixels)
    {
        m_left -= pixels;
        return m_left >= 0 ? Result<>() : fail("its layers and frames are past the limit of 500 million pixels");
    }

    bool isShown(int layer) const
    {
        return layer < 0 || (m_file.layers[layer].isShown && isShown(m_file.layers[layer].parent));
    }
    int holderOf(int layer) const { return m_file.blendsGroups ? m_file.layers[layer].parent : -1; }

    Result<std::string> unpacked(std::string_view data, bool isCompressed, double wanted)
    {
        constexpr double largest = 1 << 28;
        constexpr double bestPacking = 1100;
        if (wanted > largest || wanted > static_cast<double>(data.size()) * (isCompressed ? bestPacking : 1))
            return fail("the file is damaged: an image is larger than its data");
        const auto size = static_cast<std::size_t>(wanted);
        RW_CHECK(spend(static_cast<long long>(size) / m_bytesEach));
        if (!isCompressed)
            return std::string(data.substr(0, size));
        std::string bytes(size, '\0');
        if (libdeflate_zlib_decompress(m_inflater.get(), data.data(), data.size(), bytes.data(), size, nullptr)
            != LIBDEFLATE_SUCCESS)
            return fail("the file is damaged: an image cannot be unpacked");
        return bytes;
    }

    Pixel pixelIn(std::string_view bytes, std::size_t index, const Aseprite::Frame& frame,
                  const Aseprite::Layer& layer) const
    {
        const auto byte = [&](std::size_t part) {
            return static_cast<std::uint8_t>(bytes[index * m_bytesEach + part]);
        };
        if (m_bytesEach == 1)
            return byte(0) == m_file.transparentIndex && !layer.isBackground ? 0 : (*frame.palette)[byte(0)];
        return pixelOf(m_bytesEach == 2 ? Color{byte(0), byte(0), byte(0), byte(1)}
                                        : Color{byte(0), byte(1), byte(2), byte(3)});
    }

    /// Which pixel of the tileset's image a tilemap has at a place; nothing where it is empty.
    static std::optional<std::size_t> placeInTiles(const Aseprite::Cel& cel, std::string_view numbers,
                                                   const Aseprite::Tiles& tiles, Point at)
    {
        const Point cell = at / tiles.size;
        const auto entry =
            qFromLittleEndian<std::uint32_t>(&numbers[4 * (static_cast<std::size_t>(cell.y) * cel.size.x + cell.x)]);
        const auto& [numberMask, acrossMask, downMask, diagonalMask] = *cel.tileMasks;
        const std::uint32_t number = entry & numberMask;
        at %= tiles.size;
        at = {(entry & acrossMask) != 0 ? tiles.size.x - 1 - at.x : at.x,
              (entry & downMask) != 0 ? tiles.size.y - 1 - at.y : at.y};
        at = (entry & diagonalMask) != 0 ? Point(at.y, at.x) : at;
        if (number >= tiles.count || (number == 0 && tiles.firstIsEmpty) || at.x >= tiles.size.x
            || at.y >= tiles.size.y)
            return std::nullopt;
        return (std::size_t{number} * tiles.size.y + at.y) * tiles.size.x + at.x;
    }

    Result<> drawCel(Array2D<Pixel>& canvas, const Aseprite::Frame& frame, const Aseprite::Cel& cel)
    {
        const Aseprite::Layer& layer = m_file.layers[cel.layer];
        const auto found = m_file.tilesets.find(layer.tileset);
        const Aseprite::Tiles* tiles = cel.tileMasks && found != m_file.tilesets.end() ? &found->second : nullptr;
        if (cel.tileMasks
            && (!tiles || std::min(tiles->size.x, tiles->size.y) < 1
                || std::max(tiles->size.x, tiles->size.y) > 16'384))
            return fail("a tilemap's tileset is damaged, or is in another file");
        RW_TRY(const std::string own,
               unpacked(cel.data, cel.isCompressed, 1.0 * cel.size.x * cel.size.y * (tiles ? 4 : m_bytesEach)));
        if (tiles && !m_tiles.contains(layer.tileset)) {
            RW_TRY(m_tiles[layer.tileset],
                   unpacked(tiles->data, true, 1.0 * tiles->count * tiles->size.x * tiles->size.y * m_bytesEach));
        }
        const std::string_view source = tiles ? m_tiles[layer.tileset] : own;
        const Rect area = Rect::at(cel.position, cel.size * (tiles ? tiles->size : Size(1))).intersected(canvas.area);
        RW_CHECK(spend(tiles && !area.empty() ? 1LL * area.width * area.height : 0));
        const int product = cel.opacity * layer.opacity + 128;
        const int opacity = layer.isBackground ? 255 : (product + (product >> 8)) >> 8;
        CellSet::rectangle(area).forEach([&](Point at) {
            const Point within = at - cel.position;
            if (const auto index = tiles ? placeInTiles(cel, own, *tiles, within)
                                         : static_cast<std::size_t>(within.y) * cel.size.x + within.x)
                canvas[at] = blended(canvas[at], pixelIn(source, *index, frame, layer),
                                     layer.isBackground ? 0 : layer.blendMode, opacity);
        });
        return {};
    }

    const Aseprite& m_file;
    int m_bytesEach;
    long long m_left = 500'000'000;
    std::map<std::uint32_t, std::string> m_tiles;
    std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> m_inflater{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

} // namespace

Result<QImage> drawAseprite(const Aseprite& file)
{
    QImage sheet(file.sheetSize().x, file.sheetSize().y, QImage::Format_ARGB32);
    if (sheet.isNull())
        return fail("there is not enough memory for the image");
    sheet.fill(0);
    FrameDrawer drawer(file);
    for (int frame = 0; frame < std::ssize(file.frames); ++frame) {
        const Result<Array2D<Pixel>> drawn = drawer.draw(file.frames[frame], -1);
        if (!drawn)
            return fail("in frame {}, {}", frame + 1, drawn.error().cause);
        const Point corner = file.cellOf(frame) * file.size;
        for (int y = 0; y < file.size.y; ++y)
            std::memcpy(sheet.scanLine(corner.y + y) + sizeof(Pixel) * corner.x, &(*drawn)[{0, y}],
                        sizeof(Pixel) * file.size.x);
    }
    return sheet;
}

} // namespace rw
