#include "exporters/image/png_stream.h"

#include "core/base/parallel.h"

#include <QImage>
#include <QtEndian>
#include <bit>
#include <libdeflate.h>
#include <span>
#include <zlib.h>

namespace rw {
namespace {

/// QPainter cannot address a wider image.
constexpr int widestPart = 16384;
constexpr int stripPixels = 1 << 20;
constexpr int stripsAtOnce = 8;

std::string bigEndian(std::size_t number)
{
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

const Bytef* bytesOf(std::string_view text)
{
    return reinterpret_cast<const Bytef*>(text.data());
}

std::string chunk(std::string_view type, std::string_view data)
{
    std::string text = bigEndian(data.size()).append(type).append(data);
    return text + bigEndian(crc32_z(0, bytesOf(text) + 4, text.size() - 4));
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
        char* out = &lines[y * length + 1];
        for (const QRgb stored : std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width())) {
            const QRgb pixel = qAlpha(stored) == 255 || stored == 0 ? stored : qUnpremultiply(stored);
            qToBigEndian(std::rotl(pixel, 8), out);
            out += 4;
        }
    }
    return lines;
}

/// Each strip is flushed to a whole byte, so that they can be made apart and joined into one stream.
Strip compressed(const std::string& lines)
{
    z_stream stream{};
    deflateInit2(&stream, 2, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    // Long matches are everywhere, and looking for still longer ones is where the time would go.
    deflateTune(&stream, 4, 16, 64, 4);
    std::string packed(deflateBound(&stream, lines.size()) + 16, '\0');
    stream.next_in = const_cast<Bytef*>(bytesOf(lines));
    stream.avail_in = static_cast<uInt>(lines.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_SYNC_FLUSH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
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
