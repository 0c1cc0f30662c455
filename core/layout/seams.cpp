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

std::optional<Seam> seamBetween(const Footprint& a, const Footprint& b)
{
    if (!a.isInStepWith(b))
        return a.grid.fits(b.grid) ? seamBetween(a.bounds, b.bounds) : std::nullopt;
    std::optional<Seam> seam =
        a.bounds.grown(1).overlaps(b.bounds) ? seamBetween(a.grid.cells(), a.cellsOf(b)) : std::nullopt;
    if (seam)
        seam = {seam->side, a.bounds.origin() + rounded(a.grid.cornerAt(seam->from)),
                a.bounds.origin() + rounded(a.grid.cornerAt(seam->to))};
    return seam;
}

Attachment attachmentAt(const std::string& parentId, const Footprint& parent, const Footprint& child, Side side)
{
    if (!parent.isInStepWith(child))
        return attachmentAt(parentId, parent.bounds, child.bounds, side);
    return attachmentAt(parentId, parent.frame(),
                        child.frame().moved(parent.cellsOf(child).origin() * parent.grid.pitch()), side);
}

Meetings meetingsOf(std::span<const Footprint> rooms)
{
    constexpr int mostForEach = 64;
    std::vector<Rect> bounds(rooms.size());
    std::ranges::transform(rooms, bounds.begin(), &Footprint::bounds);
    Meetings found{touchingPairs(bounds), overlappingPairs(bounds)};
    const auto isOrthogonal = [](const Footprint& room) { return room.grid.style.isOrthogonal(); };
    if (std::ranges::all_of(rooms, isOrthogonal))
        return found;
    for (IndexPairs* pairs : {&found.touching, &found.overlapping})
        std::erase_if(*pairs, [&](const auto& pair) {
            return !isOrthogonal(rooms[pair.first]) || !isOrthogonal(rooms[pair.second]);
        });
    const Quadtree tree(bounds);
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const Footprint& own = rooms[index];
        int overlaps = 0;
        tree.anyIn(isOrthogonal(own) ? Rect() : own.bounds.grown(1), [&](std::size_t other) {
            if (other != index && own.overlaps(rooms[other]) && ++overlaps > 0)
                found.overlapping.emplace_back(std::minmax(index, other));
            else if (other != index && own.isInStepWith(rooms[other])
                     && own.grid.cells().grown(1).overlaps(own.cellsOf(rooms[other])))
                found.touching.emplace_back(std::minmax(index, other));
            return overlaps > mostForEach;
        });
    }
    return {sortedOnce(std::move(found.touching)), sortedOnce(std::move(found.overlapping))};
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
    std::vector<Footprint> bounds(placed.size());
    std::ranges::transform(placed, bounds.begin(), [&project](const PlacedInstance& each) {
        return footprintOf(project, *each.instance, each.bounds.origin());
    });

    std::vector<std::vector<std::size_t>> neighbours(placed.size());
    for (const auto& [a, b] : meetingsOf(bounds).touching) {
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
                const Attachment attachment = attachmentAt(placed[parent].id, bounds[parent], bounds[child],
                                                           seamBetween(bounds[parent], bounds[child])->side);
                // One whose cells are not quite in step would be moved by it.
                if (attachedOrigin(bounds[parent], bounds[child], attachment) != bounds[child].bounds.origin()
                    || !claim(child))
                    continue;
                queue.push_back(child);
                Instance instance = *placed[child].instance;
                instance.position = {};
                instance.attachment = attachment;
                site.instances = site.instances.with(placed[child].id, std::move(instance));
            }
        }
    }
    return site;
}

} // namespace rw
