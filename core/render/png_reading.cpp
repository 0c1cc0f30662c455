#include "core/render/png_reading.h"

#include <QtEndian>
#include <libdeflate.h>
#include <spng.h>

namespace rw {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

Failure damaged(int code)
{
    return code == SPNG_IO_EOF ? fail("the image has been cut short")
                               : fail("the image is damaged: {}", spng_strerror(code));
}

struct Reader {
    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context{spng_ctx_new(0), spng_ctx_free};
    spng_ihdr header{};
    int status = 0;

    explicit Reader(std::string_view bytes)
    {
        spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
        status = spng_get_ihdr(context.get(), &header);
    }
};

} // namespace

bool isPng(std::string_view bytes)
{
    return bytes.starts_with(signature);
}

Result<Size> measurePng(std::string_view bytes)
{
    const Reader reader(bytes);
    return reader.status == 0 ? Result<Size>(Size(reader.header.width, reader.header.height)) : damaged(reader.status);
}

Result<QImage> decodePng(std::string_view bytes)
{
    const Reader reader(bytes);
    if (reader.status != 0)
        return damaged(reader.status);
    QImage image(static_cast<int>(reader.header.width), static_cast<int>(reader.header.height),
                 QImage::Format_RGBA8888);
    if (image.isNull())
        return fail("there is not enough memory for the image");
    const int status =
        spng_decode_image(reader.context.get(), image.bits(), image.sizeInBytes(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    return status == 0 ? Result<QImage>(image) : damaged(status);
}

Result<> checkPngChunks(std::string_view bytes)
{
    // A chunk is its length, its name, its data, and a checksum of those two.
    bool hasPixels = false;
    for (bytes.remove_prefix(signature.size());;) {
        const std::size_t length = bytes.size() < 12 ? 0 : qFromBigEndian<std::uint32_t>(bytes.data());
        if (bytes.size() < 12 + length)
            return damaged(SPNG_IO_EOF);
        const std::string_view chunk = bytes.substr(4, 4 + length);
        const bool isCritical = (chunk[0] & 0x20) == 0;
        if (isCritical && libdeflate_crc32(0, chunk.data(), chunk.size()) != qFromBigEndian<std::uint32_t>(chunk.end()))
            return damaged(SPNG_ECHUNK_CRC);
        hasPixels = hasPixels || chunk.starts_with("IDAT");
        if (chunk.starts_with("IEND"))
            return hasPixels ? Result<>() : damaged(SPNG_EIDAT_TOO_SHORT);
        bytes.remove_prefix(12 + length);
    }
}

} // namespace rw
