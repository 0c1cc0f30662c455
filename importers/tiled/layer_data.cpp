#include "importers/tiled/layer_data.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <QByteArray>
#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <atomic>
#include <numeric>

namespace rw::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

Failure tooMany(std::size_t count)
{
    return fail("its data holds more than the {} tiles that it declares", count);
}

/// In blocks of a fixed size, which the compiler counts sixteen bytes at a time.
std::size_t countCommas(std::string_view text)
{
    constexpr std::size_t block = 128;
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t own = 0;
        for (std::size_t index = 0; index < block; ++index)
            own += text[index] == ',' ? 1 : 0;
        count += own;
    }
    return count + std::ranges::count(text, ',');
}

/// False unless each is bare digits, perhaps after white space, and then a comma.
bool readPlainNumbers(std::string_view text, std::span<std::uint32_t> gids)
{
    const char* next = text.data();
    for (std::uint32_t& gid : gids) {
        while (*next == '\n' || *next == ' ' || *next == '\r')
            ++next;
        const char* const first = next;
        std::uint64_t value = 0;
        for (; static_cast<unsigned>(*next - '0') < 10; ++next)
            value = value * 10 + (*next - '0');
        if (next == first || next - first > 10 || *next != ',' || value > std::numeric_limits<std::uint32_t>::max())
            return false;
        ++next;
        gid = static_cast<std::uint32_t>(value);
    }
    return true;
}

/// On all cores, as many as come before the last comma; none if any is not plain, or if they are too many.
Gids takePlainCsv(std::string_view& text, std::size_t count)
{
    constexpr std::size_t partBytes = 1 << 20;
    const std::string_view whole = text.substr(0, text.rfind(',') + 1);
    std::vector<std::string_view> parts;
    for (std::string_view rest = whole; !rest.empty(); rest.remove_prefix(parts.back().size()))
        parts.push_back(rest.substr(0, rest.find(',', std::min(partBytes, rest.size() - 1)) + 1));
    std::vector<std::size_t> starts(parts.size() + 1);
    forEachInParallel(parts.size(), [&](std::size_t index) { starts[index + 1] = countCommas(parts[index]); });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (starts.back() > count)
        return {};
    Gids gids;
    gids.reserve(starts.back() + 1);
    gids.resize(starts.back());
    std::atomic<bool> isPlain = true;
    forEachInParallel(parts.size(), [&](std::size_t index) {
        if (!readPlainNumbers(parts[index], std::span(gids).subspan(starts[index], starts[index + 1] - starts[index])))
            isPlain = false;
    });
    text.remove_prefix(isPlain ? whole.size() : 0);
    gids.resize(isPlain ? gids.size() : 0);
    return gids;
}

Result<Gids> fromCsv(std::string_view text, std::size_t count)
{
    Gids gids = takePlainCsv(text, count);
    for (text = trimmed(text); !text.empty();) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::optional<long long> gid = parseInteger(text.substr(0, comma));
        if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max())
            return fail("tile {} of its data is '{}', which is not a tile id", gids.size() + 1,
                        trimmed(text.substr(0, std::min<std::size_t>(comma, 24))));
        if (gids.size() == count)
            return tooMany(count);
        gids.push_back(static_cast<std::uint32_t>(*gid));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return gids;
}

Result<Gids> fromElements(pugi::xml_node holder)
{
    Gids gids;
    for (const pugi::xml_node tile : holder.children("tile")) {
        const std::optional<long long> gid = parseInteger(tile.attribute("gid").as_string("0"));
        if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max())
            return fail("tile {} of its data has no valid gid", gids.size() + 1);
        gids.push_back(static_cast<std::uint32_t>(*gid));
    }
    return gids;
}

/// Returns how many bytes of `out` were filled.
Result<std::size_t> expand(std::string_view compression, const QByteArray& packed, std::span<std::byte> out)
{
    const auto packedSize = static_cast<std::size_t>(packed.size());
    const std::size_t count = out.size() / sizeof(std::uint32_t);
    if (compression.empty()) {
        if (packedSize > out.size())
            return tooMany(count);
        std::ranges::copy(std::as_bytes(std::span(packed.data(), packedSize)), out.begin());
        return packedSize;
    }
    if (compression == "zstd") {
        const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packedSize);
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
            return tooMany(count);
        return ZSTD_isError(size) ? fail("its zstd data is damaged") : Result<std::size_t>(size);
    }
    if (compression != "zlib" && compression != "gzip")
        return fail("its compression '{}' is unknown; zlib, gzip and zstd can be read", compression);

    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t size = 0;
    const libdeflate_result result = inflate(inflater.get(), packed.data(), packedSize, out.data(), out.size(), &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        return tooMany(count);
    return result == LIBDEFLATE_SUCCESS ? Result<std::size_t>(size) : fail("its {} data is damaged", compression);
}

Result<Gids> fromBase64(const char* text, std::string_view compression, std::size_t count)
{
    Gids gids(count);
    RW_TRY(const std::size_t bytes,
           expand(compression, QByteArray::fromBase64(text), std::as_writable_bytes(std::span(gids))));
    gids.resize(bytes / sizeof(std::uint32_t));
    qFromLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
    return gids;
}

} // namespace

Result<Gids> decodeTiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count)
{
    const std::string_view encoding = data.attribute("encoding").value();
    Result<Gids> gids = fail("its encoding '{}' is unknown; csv and base64 can be read", encoding);
    if (encoding == "csv")
        gids = fromCsv(holder.text().get(), count);
    else if (encoding == "base64")
        gids = fromBase64(holder.text().get(), data.attribute("compression").value(), count);
    else if (encoding.empty())
        gids = fromElements(holder);
    if (gids && gids->size() != count)
        return fail("its data holds {} tiles, where its size calls for {}", gids->size(), count);
    return gids;
}

} // namespace rw::tiled
