#include "core/layout/seams.h"

#include "core/geometry/quadtree.h"
#include "core/layout/site_layout.h"

#include <numeric>

namespace rw {

namespace {

IndexPairs sortedOnce(IndexPairs pairs)
{
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace

std::optional<Seam> seamBetween(const Rect& a, const Rect& b)
{
    const Rect shared = a.intersected(b);
    if (shared.width == 0 && shared.height > 0)
        return Seam{b.x == a.right() ? Side::Right : Side::Left, shared.origin(), shared.end()};
    if (shared.height == 0 && shared.width > 0)
        return Seam{b.y == a.bottom() ? Side::Bottom : Side::Top, shared.origin(), shared.end()};
    return std::nullopt;
}

Attachment attachmentAt(const std::string& parentId, const Rect& parent, const Rect& child, Side side)
{
    const int along = axisAlong(side);
    std::optional<Attachment> best;
    for (const Align align : {Align::Start, Align::End, Align::Centre}) {
        Attachment candidate{.parent = parentId, .side = side, .align = align};
        candidate.offset = child.origin()[along] - attachedPosition(parent, child.size(), candidate)[along];
        // A centred room slides by half of each resize, off the grid; that is right only when it is dead centre.
        if (align == Align::Centre && candidate.offset != 0)
            continue;
        if (!best || std::abs(candidate.offset) < std::abs(best->offset))
            best = candidate;
    }
    return *best;
}

IndexPairs touchingPairs(std::span<const Rect> rects)
{
    // Only edges are searched, so that rooms in a pile are not compared each with each.
    IndexPairs pairs;
    for (const int axis : {0, 1}) {
        const int along = 1 - axis;
        const auto startOf = [&](std::size_t index) {
            return std::pair(rects[index].origin()[axis], rects[index].origin()[along]);
        };
        std::vector<std::size_t> order(rects.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, startOf);
        // Of the edges so far on each line, how far the furthest reaches along it.
        std::vector<std::pair<int, int>> reaches;
        for (const std::size_t index : order) {
            const std::pair reach(rects[index].origin()[axis], rects[index].end()[along]);
            reaches.push_back(reaches.empty() ? reach : std::max(reach, reaches.back()));
        }
        for (std::size_t index = 0; index < rects.size(); ++index) {
            const Rect& rect = rects[index];
            const auto first = std::ranges::lower_bound(reaches, std::pair(rect.end()[axis], rect.origin()[along]));
            for (auto other = order.begin() + (first - reaches.begin());
                 other != order.end() && startOf(*other) <= std::pair(rect.end()[axis], rect.end()[along]); ++other) {
                if (rects[*other].end()[along] >= rect.origin()[along])
                    pairs.emplace_back(std::minmax(index, *other));
            }
        }
    }
    return sortedOnce(std::move(pairs));
}

IndexPairs overlappingPairs(std::span<const Rect> rects)
{
    constexpr int mostForEach = 8;
    IndexPairs pairs;
    // The tree parts equal places by their order, which in a line of rooms should be the order along it.
    std::vector<std::size_t> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return std::pair(rects[index].x, rects[index].y); });
    std::vector<Rect> sorted(rects.size());
    std::ranges::transform(order, sorted.begin(), [&](std::size_t index) { return rects[index]; });
    const Quadtree tree(sorted);
    for (const std::size_t index : order) {
        int found = 0;
        tree.anyIn(rects[index], [&](std::size_t place) {
            if (order[place] != index)
                pairs.emplace_back(std::minmax(index, order[place]));
            return ++found > mostForEach;
        });
    }
    return sortedOnce(std::move(pairs));
}

Site withInferredConnections(const Project& project, Site site)
{
    const std::vector<PlacedInstance> placed = layOut(project, site);
    std::vector<Rect> bounds(placed.size());
    std::ranges::transform(placed, bounds.begin(), &PlacedInstance::bounds);

    std::vector<std::vector<std::size_t>> neighbours(placed.size());
    for (const auto& [a, b] : touchingPairs(bounds)) {
        if (placed[a].instance->depth != placed[b].instance->depth || !seamBetween(bounds[a], bounds[b]))
            continue;
        if (const LinkKey key = linkKey(placed[a].id, placed[b].id); !site.links.contains(key))
            site.links = site.links.with(key, Link{.from = placed[a].id, .to = placed[b].id});
        // Nothing hangs from a missing room: it would move when the room turned up in another size.
        if (project.room(placed[a].instance->room) && project.room(placed[b].instance->room)) {
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
    }
    std::multimap<std::string_view, std::size_t> children;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        if (placed[index].instance->attachment)
            children.emplace(placed[index].instance->attachment->parent, index);
    }

    // Each tree grows outwards through the attachments that it has, and takes in the roots that it touches.
    std::vector<bool> claimed(placed.size());
    const auto claim = [&](std::size_t index) {
        const bool free = !claimed[index] && !placed[index].instance->attachment;
        claimed[index] = true;
        return free;
    };
    for (std::size_t root = 0; root < placed.size(); ++root) {
        std::vector<std::size_t> queue(claim(root) ? 1 : 0, root);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::size_t parent = queue[next];
            const auto [first, last] = children.equal_range(placed[parent].id);
            std::for_each(first, last, [&](const auto& child) { queue.push_back(child.second); });
            for (const std::size_t child : neighbours[parent]) {
                if (!claim(child))
                    continue;
                queue.push_back(child);
                Instance instance = *placed[child].instance;
                instance.position = {};
                instance.attachment = attachmentAt(placed[parent].id, bounds[parent], bounds[child],
                                                   seamBetween(bounds[parent], bounds[child])->side);
                site.instances = site.instances.with(placed[child].id, std::move(instance));
            }
        }
    }
    return site;
}

} // namespace rw
