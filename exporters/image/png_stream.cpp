#include "exporters/image/png_stream.h"

#include "core/base/parallel.h"

#include <QImage>
#include <QtEndian>
#include <bit>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <span>
#include <zlib.h>

namespace rw {
namespace {

/// QPainter cannot address a wider image.
constexpr int widestPart = 16384;
constexpr int stripPixels = 1 << 19;
constexpr int stripsAtOnce = 32;

std::string bigEndian(std::size_t number)
{
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data)
{
    std::string text = bigEndian(data.size()).append(type).append(data);
    return text + bigEndian(libdeflate_crc32(0, text.data() + 4, text.size() - 4));
}

struct Strip {
    std::string chunk;
    uLong checksum = 0;
    std::size_t length = 0;
};

/// Rows are not filtered: tile art repeats exactly, which deflate finds better in the pixels than in their differences.
std::string scanlinesOf(const QImage& image)
{
    const std::size_t length = 1 + std::size_t{4} * image.width();
    std::string lines(length * image.height(), '\0');
    for (int y = 0; y < image.height(); ++y) {
        const auto* stored = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        // Much of a world is the space between its rooms.
        char* const out = &lines[y * length + 1];
        for (std::size_t x = 0; x < length / 4; ++x) {
            if (const QRgb pixel = stored[x]; pixel != 0)
                qToBigEndian(std::rotl(qAlpha(pixel) == 255 ? pixel : qUnpremultiply(pixel), 8), out + 4 * x);
        }
    }
    return lines;
}

/// Each strip is flushed to a whole byte, so that they can be made apart and joined into one stream.
Strip compressed(std::string lines)
{
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    std::vector<std::uint8_t> scratch(ISAL_DEF_LVL2_DEFAULT);
    stream->level = 2;
    stream->level_buf = scratch.data();
    stream->level_buf_size = static_cast<std::uint32_t>(scratch.size());
    stream->flush = SYNC_FLUSH;
    stream->next_in = reinterpret_cast<std::uint8_t*>(lines.data());
    stream->avail_in = static_cast<std::uint32_t>(lines.size());
    std::string packed;
    for (std::array<char, 1 << 16> piece{}; stream->avail_out == 0;) {
        stream->next_out = reinterpret_cast<std::uint8_t*>(piece.data());
        stream->avail_out = piece.size();
        isal_deflate(stream.get());
        packed.append(piece.data(), piece.size() - stream->avail_out);
    }
    return {chunk("IDAT", packed), libdeflate_adler32(1, lines.data(), lines.size()), lines.size()};
}

} // namespace

void streamPng(Size size, const std::function<void(QImage& part, Point origin)>& draw, const FileBatch::Sink& sink)
{
    using namespace std::string_view_literals;
    sink("\x89PNG\r\n\x1a\n");
    sink(chunk("IHDR", (bigEndian(size.x) + bigEndian(size.y)).append("\x08\x06\0\0\0"sv))); // 8 bits each of RGBA.
    sink(chunk("IDAT", "\x78\x5e"));
    const int rows = std::clamp(stripPixels / size.x, 1, widestPart);
    const int count = (size.y + rows - 1) / rows;
    uLong checksum = 1;
    for (int first = 0; first < count; first += stripsAtOnce) {
        std::vector<Strip> strips(std::min(stripsAtOnce, count - first));
        forEachInParallel(strips.size(), [&](std::size_t index) {
            const int top = (first + static_cast<int>(index)) * rows;
            QImage image(size.x, std::min(rows, size.y - top), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            for (int left = 0; left < size.x; left += widestPart) {
                QImage part(image.bits() + std::ptrdiff_t{4} * left, std::min(widestPart, size.x - left),
                            image.height(), image.bytesPerLine(), image.format());
                draw(part, {left, top});
            }
            strips[index] = compressed(scanlinesOf(image));
        });
        for (const Strip& strip : strips) {
            sink(strip.chunk);
            checksum = adler32_combine(checksum, strip.checksum, static_cast<z_off_t>(strip.length));
        }
    }
    sink(chunk("IDAT", std::string("\x03\0"sv) + bigEndian(checksum))); // An empty last block.
    sink(chunk("IEND", {}));
}

} // namespace rw
