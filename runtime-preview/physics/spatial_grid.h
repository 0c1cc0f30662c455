#pragma once

#include "core/geometry/rect.h"

#include <span>
#include <vector>

namespace rw::runtime {

/// Moving boxes, each listed in every cell of a uniform grid that it overlaps. The cells are folded into a table, so
/// space costs nothing, and a cell may hold any number. Building it again takes no new memory.
class SpatialGrid {
public:
    struct Entry {
        Box box;
        std::uint32_t index = 0;
        int depth = 0;
    };

    void clear() { m_entries.clear(); }
    void add(const Entry& entry) { m_entries.push_back(entry); }
    /// After the last add().
    void build(double cellSide);

    /// Calls `visit(index)` once for each that overlaps an area at a depth.
    template <class Visit>
    void forEachIn(const Box& area, int depth, Visit visit) const
    {
        forEachCell(area, [&](Point cell) {
            for (const Listing& listing : listedWith(cell)) {
                const Entry& entry = m_entries[listing.entry];
                if (listing.cell == cell && entry.depth == depth && meetIn(cell, entry.box, area))
                    visit(entry.index);
            }
        });
    }

    /// Calls `visit(a, b)` once for each two that overlap at one depth, with the lower index first.
    template <class Visit>
    void forEachPair(Visit visit) const
    {
        for (std::size_t bucket = 0; bucket + 1 < m_starts.size(); ++bucket) {
            for (std::uint32_t first = m_starts[bucket]; first + 1 < m_starts[bucket + 1]; ++first) {
                const Listing& a = m_listings[first];
                for (std::uint32_t second = first + 1; second < m_starts[bucket + 1]; ++second) {
                    const Listing& b = m_listings[second];
                    if (a.cell == b.cell && m_entries[a.entry].depth == m_entries[b.entry].depth
                        && meetIn(a.cell, m_entries[a.entry].box, m_entries[b.entry].box))
                        visit(m_entries[a.entry].index, m_entries[b.entry].index);
                }
            }
        }
    }

private:
    struct Listing {
        Point cell;
        std::uint32_t entry;
    };

    Point cellAt(Vec point) const { return floored(point * m_perPixel); }
    /// Two boxes may share many cells, and count as meeting in just one.
    bool meetIn(Point cell, const Box& a, const Box& b) const
    {
        return a.overlaps(b) && cellAt(a.intersected(b).origin()) == cell;
    }
    /// Cells that are near each other stay near in memory.
    std::size_t bucketOf(Point cell) const
    {
        return static_cast<std::size_t>(cell.y & (m_side - 1)) * m_side + (cell.x & (m_side - 1));
    }
    std::span<const Listing> listedWith(Point cell) const
    {
        return m_entries.empty()
                   ? std::span<const Listing>()
                   : std::span(m_listings)
                         .subspan(m_starts[bucketOf(cell)], m_starts[bucketOf(cell) + 1] - m_starts[bucketOf(cell)]);
    }

    template <class Visit>
    void forEachCell(const Box& box, Visit visit) const
    {
        const Point first = cellAt(box.origin());
        const Point last = cellAt(box.end());
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                visit(Point(x, y));
        }
    }

    double m_perPixel = 1;
    int m_side = 1;
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_starts;
    std::vector<Listing> m_listings;
};

} // namespace rw::runtime
