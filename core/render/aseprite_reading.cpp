#include "core/base/limits.h"
#include "core/render/aseprite.h"

#include <algorithm>

namespace rw {

namespace {

/// Takes little-endian numbers from bytes. Past their end it gives zeros, and notes that.
struct ByteReader {
    std::string_view left;
    bool isShort = false;

    std::string_view bytes(std::size_t count)
    {
        isShort = isShort || count > left.size();
        const std::string_view taken = left.substr(0, count);
        left.remove_prefix(taken.size());
        return taken;
    }
    std::uint32_t number(std::size_t size)
    {
        std::uint32_t value = 0;
        for (int shift = 0; const char byte : bytes(size)) {
            value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }
    int byte() { return static_cast<int>(number(1)); }
    int word() { return static_cast<int>(number(2)); }
    int signedWord() { return static_cast<std::int16_t>(number(2)); }
    int pixels() { return std::clamp(static_cast<int>(number(4)), -limits::imageSide, limits::imageSide); }
    std::string text() { return std::string(bytes(word())); }
};

class AsepriteReader {
public:
    Result<Aseprite> read(std::string_view bytes)
    {
        ByteReader in{bytes};
        RW_TRY(const int frames, readHeader(in));
        for (int frame = 0; frame < frames; ++frame) {
            const std::uint32_t size = in.number(4);
            ByteReader own{in.bytes(std::max(size, 4U) - 4)};
            if (const Result<> read = in.isShort ? fail("the file has been cut short") : readFrame(own); !read)
                return fail("in frame {}, {}", frame + 1, read.error().cause);
        }
        for (Aseprite::Tag& tag : m_file.tags) {
            tag.last = std::min(tag.last, frames - 1);
            tag.first = std::min(tag.first, tag.last);
        }
        return std::move(m_file);
    }

private:
    Result<int> readHeader(ByteReader& file)
    {
        constexpr long long mostPixels = 1 << 26;
        ByteReader in{file.bytes(128)};
        in.bytes(6);
        const int frames = in.word();
        m_file.size = {in.word(), in.word()};
        m_file.depth = in.word();
        m_flags = in.number(4);
        m_file.blendsGroups = (m_flags & 2) != 0;
        m_usualTime = in.word();
        in.bytes(8);
        m_file.transparentIndex = in.byte();
        const Size size = m_file.size;
        if (file.isShort)
            return fail("the file has been cut short");
        if (frames == 0 || size.x == 0 || size.y == 0
            || (m_file.depth != 8 && m_file.depth != 16 && m_file.depth != 32))
            return fail("the file is damaged: it has {} frames of {}x{} at {} bits", frames, size.x, size.y,
                        m_file.depth);
        if (std::max(size.x, size.y) > limits::imageSide || 1LL * size.x * size.y * frames > mostPixels)
            return fail("{} frames of {}x{} are past the limit of {} pixels a side, and 64 million in all", frames,
                        size.x, size.y, limits::imageSide);
        return frames;
    }

    Result<> readFrame(ByteReader& in)
    {
        if (in.word() != 0xF1FA)
            return fail("the file is damaged: no frame begins here");
        const int oldCount = in.word();
        const int time = in.word();
        in.bytes(2);
        const std::uint32_t count = in.number(4);
        m_file.frames.push_back({std::max(time > 0 ? time : m_usualTime, 1)});
        for (std::uint32_t left = count > 0 ? count : oldCount; left > 0; --left) {
            const std::uint32_t size = in.number(4);
            const int type = in.word();
            ByteReader chunk{in.bytes(std::max(size, 6U) - 6)};
            RW_CHECK(in.isShort ? Result<>() : readChunk(type, chunk));
            if (in.isShort || chunk.isShort)
                return fail("the file is damaged: a chunk of type {:#06x} is cut short", type);
        }
        m_file.frames.back().palette = m_palette;
        return {};
    }

    Result<> readChunk(int type, ByteReader& in)
    {
        if (type == 0x2004)
            return readLayer(in);
        if (type == 0x2005)
            return readCel(in);
        if (type == 0x2023)
            readTileset(in);
        else if (type == 0x2019)
            readPalette(in);
        else if ((type == 0x0004 || type == 0x0011) && !m_hasNewPalette)
            readOldPalette(in, type == 0x0011 ? 63 : 255);
        else if (type == 0x2018)
            readTags(in);
        else if (type == 0x2022)
            readSlice(in);
        return {};
    }

    Result<> readLayer(ByteReader& in)
    {
        const int flags = in.word();
        const int kind = in.word();
        const std::size_t nesting = in.word();
        in.bytes(4);
        Aseprite::Layer layer{static_cast<Aseprite::Layer::Kind>(kind), (flags & 1) != 0 && (flags & 64) == 0,
                              (flags & 8) != 0};
        layer.blendMode = in.word();
        const int opacity = in.byte();
        layer.opacity = (m_flags & 1) != 0 ? opacity : 255;
        in.bytes(3);
        in.text();
        layer.tileset = kind == 2 ? in.number(4) : 0;
        if (kind > 2 || nesting > m_groups.size() || nesting > limits::groupNesting)
            return fail("layer {} is of a kind, or in a group, that cannot be read", m_file.layers.size() + 1);
        m_groups.resize(nesting);
        layer.parent = m_groups.empty() ? -1 : m_groups.back();
        if (kind == 1)
            m_groups.push_back(static_cast<int>(m_file.layers.size()));
        m_file.layers.push_back(layer);
        return {};
    }

    Result<> readCel(ByteReader& in)
    {
        Aseprite::Cel cel{in.word(), {in.signedWord(), in.signedWord()}, in.byte()};
        const int kind = in.word();
        cel.zIndex = in.signedWord();
        in.bytes(5);
        if (cel.layer >= std::ssize(m_file.layers) || kind > 3)
            return fail("a cel is of no layer, or of a kind that cannot be read");
        const auto frame = static_cast<int>(m_file.frames.size()) - 1;
        if (kind == 1) {
            const auto linked = m_cels.find({in.word(), cel.layer});
            if (linked == m_cels.end())
                return fail("a cel is linked to one that is not there");
            const Aseprite::Cel& other = linked->second;
            std::tie(cel.size, cel.isCompressed, cel.tileMasks, cel.data) =
                std::tie(other.size, other.isCompressed, other.tileMasks, other.data);
        } else {
            cel.size = {in.word(), in.word()};
            cel.isCompressed = kind != 0;
            if (kind == 3 && in.word() != 32)
                return fail("only tilemaps of 32 bits can be read");
            if (kind == 3) {
                cel.tileMasks = {in.number(4), in.number(4), in.number(4), in.number(4)};
                in.bytes(10);
            }
            cel.data = in.left;
        }
        if (m_cels.emplace(std::pair(frame, cel.layer), cel).second)
            m_file.frames.back().cels.push_back(cel);
        return {};
    }

    void readTileset(ByteReader& in)
    {
        const std::uint32_t id = in.number(4);
        const std::uint32_t flags = in.number(4);
        Aseprite::Tiles tiles{in.number(4), {in.word(), in.word()}, (flags & 4) != 0};
        in.bytes(16);
        in.text();
        in.bytes((flags & 1) != 0 ? 8 : 0);
        if ((flags & 2) == 0)
            return;
        tiles.data = in.bytes(in.number(4));
        m_file.tilesets[id] = tiles;
    }

    /// Earlier frames keep the palette that they had.
    std::array<Pixel, 256>& changedPalette()
    {
        const auto copy = std::make_shared<std::array<Pixel, 256>>(*m_palette);
        m_palette = copy;
        return *copy;
    }

    void readPalette(ByteReader& in)
    {
        m_hasNewPalette = true;
        std::array<Pixel, 256>& palette = changedPalette();
        in.bytes(4);
        std::uint32_t index = in.number(4);
        const std::uint32_t last = in.number(4);
        in.bytes(8);
        for (; index <= last && index < palette.size() && !in.isShort; ++index) {
            const bool hasName = (in.word() & 1) != 0;
            const std::uint32_t rgba = in.number(4);
            palette[index] = (rgba & 0xff00ff00) | (rgba & 0xff) << 16 | (rgba >> 16 & 0xff);
            if (hasName)
                in.text();
        }
    }

    void readOldPalette(ByteReader& in, int brightest)
    {
        std::array<Pixel, 256>& palette = changedPalette();
        std::size_t index = 0;
        for (int packets = in.word(); packets > 0 && !in.isShort; --packets) {
            index += in.byte();
            for (int left = (in.byte() + 255) % 256 + 1; left > 0 && index < palette.size(); --left) {
                Pixel pixel = 255;
                for (int channel = 0; channel < 3; ++channel) {
                    const int level = std::min(in.byte(), brightest);
                    pixel = pixel << 8 | (brightest == 255 ? level : level << 2 | level >> 4);
                }
                palette[index++] = pixel;
            }
        }
    }

    void readTags(ByteReader& in)
    {
        int left = in.word();
        in.bytes(8);
        for (; left > 0 && !in.isShort; --left) {
            Aseprite::Tag tag{{}, in.word(), in.word(), in.byte(), in.word()};
            in.bytes(10);
            tag.name = in.text();
            m_file.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteReader& in)
    {
        const bool hasKey = in.number(4) > 0;
        const std::uint32_t flags = in.number(4);
        in.bytes(4);
        Aseprite::Slice slice{in.text()};
        if (!hasKey)
            return;
        in.bytes(4);
        slice.bounds = {in.pixels(), in.pixels(), std::max(in.pixels(), 0), std::max(in.pixels(), 0)};
        in.bytes((flags & 1) != 0 ? 16 : 0);
        if ((flags & 2) != 0)
            slice.pivot = Point{in.pixels(), in.pixels()};
        m_file.slices.push_back(std::move(slice));
    }

    Aseprite m_file;
    std::uint32_t m_flags = 0;
    int m_usualTime = 0;
    std::vector<int> m_groups;                           ///< That the last layer is, or is in.
    std::map<std::pair<int, int>, Aseprite::Cel> m_cels; ///< By frame and layer.
    std::shared_ptr<const std::array<Pixel, 256>> m_palette = std::make_shared<const std::array<Pixel, 256>>();
    bool m_hasNewPalette = false;
};

int columnsOf(const Aseprite& file)
{
    const int mostRows = limits::imageSide / file.size.y;
    return (static_cast<int>(file.frames.size()) + mostRows - 1) / mostRows;
}

} // namespace

bool isAseprite(std::string_view bytes)
{
    return bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Result<Aseprite> readAseprite(std::string_view bytes)
{
    return isAseprite(bytes) ? AsepriteReader().read(bytes) : fail("this is not an Aseprite file");
}

Point Aseprite::cellOf(int frame) const
{
    return {frame % columnsOf(*this), frame / columnsOf(*this)};
}

Size Aseprite::sheetSize() const
{
    return Size(columnsOf(*this), cellOf(static_cast<int>(frames.size()) - 1).y + 1) * size;
}

} // namespace rw
