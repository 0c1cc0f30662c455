#include "core/layout/seams.h"

#include "core/layout/site_layout.h"

#include <numeric>

namespace rw {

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

std::vector<std::pair<std::size_t, std::size_t>> meetingPairs(std::span<const Rect> rects)
{
    // Sweep along the longer extent, so that a tall stack of rooms is not compared each with each.
    Rect all;
    for (const Rect& rect : rects)
        all = all.united(rect);
    const int axis = all.width >= all.height ? 0 : 1;
    std::vector<std::size_t> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return rects[index].origin()[axis]; });

    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Rect& rect = rects[*first];
        for (auto second = first + 1; second != order.end() && rects[*second].origin()[axis] <= rect.end()[axis];
             ++second) {
            if (rect.grown(1).overlaps(rects[*second]))
                pairs.emplace_back(std::minmax(*first, *second));
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

Site withInferredConnections(const Project& project, Site site)
{
    std::vector<PlacedInstance> placed = layOut(project, site);
    std::erase_if(placed, [](const PlacedInstance& each) { return each.instance->attachment.has_value(); });
    std::vector<Rect> bounds(placed.size());
    std::ranges::transform(placed, bounds.begin(), &PlacedInstance::bounds);

    std::vector<std::vector<std::size_t>> neighbours(placed.size());
    for (const auto& [a, b] : meetingPairs(bounds)) {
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

    std::vector<bool> reached(placed.size());
    for (std::size_t root = 0; root < placed.size(); ++root) {
        std::vector<std::size_t> queue;
        if (!reached[root])
            queue.push_back(root);
        reached[root] = true;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::size_t parent = queue[next];
            for (const std::size_t child : neighbours[parent]) {
                if (reached[child])
                    continue;
                reached[child] = true;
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
