#pragma once

#include "core/model/asset.h"
#include "core/model/color.h"
#include "core/model/grid.h"

#include <atomic>

namespace rw {

/// ARGB, not premultiplied.
using Pixel = std::uint32_t;

constexpr Pixel pixelOf(Color color)
{
    return Pixel{color.alpha} << 24 | Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue;
}

constexpr Color colorOfPixel(Pixel pixel)
{
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24)};
}

/// All that cannot be seen are one colour, 0.
constexpr Pixel seen(Pixel pixel)
{
    return pixel >> 24 == 0 ? 0 : pixel;
}

/// An image as a value. Versions of it share the chunks that they have in common.
struct Pixels {
    Size size{};
    Grid<Pixel> colors;

    Rect area() const { return Rect::at({}, size); }
    bool operator==(const Pixels&) const = default;
};

/// What an asset that has been drawn on holds in place of bytes. It is encoded when it is first read.
struct DrawnImage {
    /// The file as it was before any drawing.
    struct Original {
        Shared<Asset> asset;
        Pixels pixels;
    };

    Pixels pixels;
    std::shared_ptr<const Original> original;
    mutable std::atomic<std::uint64_t> hashOfBytes = 0; ///< Once it has been encoded.
};

} // namespace rw
