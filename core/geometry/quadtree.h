#pragma once

#include "core/geometry/rect.h"

#include <span>
#include <vector>

namespace rw {

/// Finds which of some rectangles overlap an area, however unevenly they are spread. Each node is the bounds of a
/// quarter of its parent's rectangles, so none is listed twice.
class Quadtree {
public:
    explicit Quadtree(std::span<const Rect> rects = {});

    /// Calls `visit(index)` for each, in an order that depends only on the rectangles.
    template <class Visit>
    void forEachIn(const Rect& area, Visit visit, std::size_t node = 0) const
    {
        anyIn(area, [&](int index) { return visit(index), false; }, node);
    }

    /// The same until `visit` returns true. Returns whether it did.
    template <class Visit>
    bool anyIn(const Rect& area, Visit visit, std::size_t node = 0) const
    {
        const Node& own = m_nodes[node];
        if (!own.bounds.overlaps(area))
            return false;
        for (std::size_t quarter = 0; own.children != 0 && quarter < 4; ++quarter) {
            if (anyIn(area, visit, own.children + quarter))
                return true;
        }
        for (std::size_t item = own.from; own.children == 0 && item < own.to; ++item) {
            if (m_items[item].first.overlaps(area) && visit(m_items[item].second))
                return true;
        }
        return false;
    }

private:
    struct Node {
        Rect bounds;
        std::size_t from = 0;
        std::size_t to = 0;
        std::size_t children = 0; ///< The first of four.
    };

    void divide(std::size_t node, std::size_t from, std::size_t to);

    std::vector<std::pair<Rect, int>> m_items;
    std::vector<Node> m_nodes;
};

} // namespace rw
