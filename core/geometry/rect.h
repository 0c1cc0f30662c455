#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

/// The origin is at the top left and y runs down.
namespace rw {

using Point = glm::ivec2;
using Size = glm::ivec2;
using Vec = glm::dvec2;

/// Holds its left and top edges but not its right and bottom ones, so rectangles that are flush do not overlap.
template <class T>
struct BasicRect {
    using Vector = glm::vec<2, T>;

    T x{};
    T y{};
    T width{};
    T height{};

    static BasicRect at(Vector origin, Vector size) { return {origin.x, origin.y, size.x, size.y}; }
    static BasicRect between(Vector low, Vector high) { return at(low, high - low); }

    T right() const { return x + width; }
    T bottom() const { return y + height; }
    Vector origin() const { return {x, y}; }
    Vector size() const { return {width, height}; }
    Vector end() const { return {right(), bottom()}; }
    Vec centre() const { return Vec(origin()) + Vec(size()) / 2.0; }
    bool empty() const { return width <= 0 || height <= 0; }

    bool contains(Vector point) const
    {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    bool overlaps(const BasicRect& other) const { return !intersected(other).empty(); }

    BasicRect moved(Vector by) const { return at(origin() + by, size()); }
    BasicRect grown(T by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    BasicRect intersected(const BasicRect& other) const
    {
        return between({std::max(x, other.x), std::max(y, other.y)},
                       {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
    }

    /// An empty rectangle adds nothing.
    BasicRect united(const BasicRect& other) const
    {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }

    bool operator==(const BasicRect&) const = default;
};

using Rect = BasicRect<int>;
using Box = BasicRect<double>;

inline int floorDiv(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

inline Point floorDiv(Point value, Size divisor)
{
    return {floorDiv(value.x, divisor.x), floorDiv(value.y, divisor.y)};
}

inline Point ceilDiv(Point value, Size divisor)
{
    return -floorDiv(-value, divisor);
}

/// Stops at a billion either way, where a plain conversion would overflow.
inline Point floored(Vec value)
{
    // Without std::floor, for which the oldest x86-64 has no instruction. Play does this for every body at every step.
    const auto whole = [](double part) {
        const double within = std::clamp(part, -1e9, 1e9);
        const int cut = static_cast<int>(within);
        return cut > within ? cut - 1 : cut;
    };
    return {whole(value.x), whole(value.y)};
}

inline Point rounded(Vec value)
{
    return floored(value + 0.5);
}

inline Box toBox(const Rect& rect)
{
    return Box::at(rect.origin(), rect.size());
}

inline Rect enclosing(const Box& box)
{
    return Rect::between(floored(box.origin()), -floored(-box.end()));
}

/// The cells of a grid that an area in pixels touches.
inline Rect cellsUnder(const Rect& area, Size cell)
{
    return area.empty() ? Rect{} : Rect::between(floorDiv(area.origin(), cell), ceilDiv(area.end(), cell));
}

} // namespace rw
