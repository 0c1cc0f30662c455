#include "core/geometry/quadtree.h"

namespace rw {

Quadtree::Quadtree(std::span<const Rect> rects) : m_nodes(1)
{
    m_items.reserve(rects.size());
    for (const Rect& rect : rects)
        m_items.emplace_back(rect, m_items.size());
    divide(0, 0, m_items.size());
}

void Quadtree::divide(std::size_t node, std::size_t from, std::size_t to)
{
    constexpr std::size_t leafSize = 8;
    m_nodes[node] = {{}, from, to};
    for (std::size_t item = from; item < to; ++item)
        m_nodes[node].bounds = m_nodes[node].bounds.united(m_items[item].first);
    if (to - from <= leafSize)
        return;
    const auto halve = [this](std::size_t first, std::size_t last, int axis) {
        std::ranges::sort(std::span(m_items).subspan(first, last - first), {},
                          [axis](const auto& item) { return std::pair(item.first.centre()[axis], item.second); });
        return (first + last) / 2;
    };
    const std::size_t middle = halve(from, to, 0);
    const std::size_t cuts[] = {from, halve(from, middle, 1), middle, halve(middle, to, 1), to};
    const std::size_t children = m_nodes[node].children = m_nodes.size();
    m_nodes.resize(children + 4);
    for (std::size_t quarter = 0; quarter < 4; ++quarter)
        divide(children + quarter, cuts[quarter], cuts[quarter + 1]);
}

} // namespace rw
