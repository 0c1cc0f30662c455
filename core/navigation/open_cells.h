#pragma once

#include "core/geometry/rect.h"

#include <array>
#include <bit>
#include <vector>

namespace rw {

struct ResolvedRoom;

/// Which cells of a room can be walked on, as bits: once by rows and once by columns, so that a search can look along
/// either 64 cells at a time. All around the room is closed.
class OpenCells {
public:
    explicit OpenCells(const ResolvedRoom& room);

    Size size() const { return m_size; }
    /// The cell may be one outside the room.
    bool isOpen(Point cell) const { return (*(line(0, cell.y) + (cell.x + 64) / 64) >> ((cell.x + 64) % 64) & 1) != 0; }

    /// Looks along an axis (0 for x) in a direction (1 or -1), from the cell after `from`. Gives the position on that
    /// axis of the first cell that is the goal or has a wall just ended beside it; -1 if a wall comes first.
    template <int axis, int direction>
    int jump(Point from, Point goal) const
    {
        const std::uint64_t* own = line(axis, from[1 - axis]);
        const std::ptrdiff_t stride = m_strides[axis];
        const int start = from[axis] + 64;
        // Each word holds the cell that the look has reached, and the 63 ahead of it.
        for (int reached = start;; reached += 63 * direction) {
            const int first = direction > 0 ? reached : reached - 63;
            const auto ended = [](std::uint64_t open) { return open & ~(direction > 0 ? open << 1 : open >> 1); };
            const std::uint64_t walls = ~bitsFrom(own, first);
            std::uint64_t stops = walls | ended(bitsFrom(own - stride, first)) | ended(bitsFrom(own + stride, first));
            stops &= ~(std::uint64_t{1} << (direction > 0 ? 0 : 63));
            if (const int offset = goal[axis] + 64 - first;
                goal[1 - axis] == from[1 - axis] && offset >= 0 && offset < 64 && offset + first != reached)
                stops |= std::uint64_t{1} << offset;
            if (stops == 0)
                continue;
            const int bit = direction > 0 ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
            return (walls >> bit & 1) != 0 ? -1 : first + bit - 64;
        }
    }

private:
    const std::uint64_t* line(int axis, int index) const { return m_bits[axis].data() + (index + 1) * m_strides[axis]; }

    static std::uint64_t bitsFrom(const std::uint64_t* words, unsigned first)
    {
        return words[first / 64] >> first % 64 | words[first / 64 + 1] << 1 << (63 - first % 64);
    }

    Size m_size;
    std::array<std::ptrdiff_t, 2> m_strides{};
    std::array<std::vector<std::uint64_t>, 2> m_bits; ///< Each line has a closed word before it and two after.
};

} // namespace rw
