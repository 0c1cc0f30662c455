#pragma once

#include "core/geometry/rect.h"

#include <span>
#include <vector>

namespace rw {

struct Packing {
    struct Placement {
        std::size_t page = 0;
        Point position{};
    };

    std::vector<Placement> spots; ///< For each rectangle.
    std::vector<Size> pages;      ///< Each cut down to what it holds.
};

/// Packs rectangles without turning any, by MaxRects. Each must fit on a page by itself.
Packing packRectangles(std::span<const Size> sizes, int largestSide);

} // namespace rw
