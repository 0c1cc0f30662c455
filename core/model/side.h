#pragma once

#include "core/base/enum_names.h"
#include "core/geometry/rect.h"
#include <cstdint>

namespace rw {

enum class Side { Left, Right, Top, Bottom };
inline constexpr EnumNames<Side, 4> sideWords{{"left", "right", "top", "bottom"}};
inline constexpr std::array allSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

constexpr Side opposite(Side side)
{
    return static_cast<Side>(static_cast<int>(side) ^ 1);
}

/// Top 1, right 2, bottom 4, left 8.
constexpr std::uint8_t flagOf(Side side)
{
    return side == Side::Top ? 1 : side == Side::Right ? 2 : side == Side::Bottom ? 4 : 8;
}

/// One cell that way.
constexpr Point stepTo(Side side)
{
    return side == Side::Left ? Point(-1, 0) : side == Side::Right ? Point(1, 0) : Point(0, side == Side::Top ? -1 : 1);
}

/// The axis that crosses a side: 0 (x) for left and right, 1 (y) for top and bottom.
constexpr int axisAcross(Side side)
{
    return side == Side::Left || side == Side::Right ? 0 : 1;
}

constexpr int axisAlong(Side side)
{
    return 1 - axisAcross(side);
}

/// Which ends of two rooms line up along the side that they share.
enum class Align { Start, Centre, End };

constexpr EnumNames<Align, 3> alignWords(Side side)
{
    if (axisAcross(side) == 0)
        return {{"top", "center", "bottom"}};
    return {{"left", "center", "right"}};
}

} // namespace rw
