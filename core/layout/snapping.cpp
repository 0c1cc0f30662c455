#include "core/layout/snapping.h"

#include "core/layout/seams.h"
#include "core/layout/site_layout.h"

#include <glm/geometric.hpp>

namespace rw {
namespace {

std::optional<Rect> snapToSide(const Rect& room, const Rect& parent, Side side, int reach, Size grid)
{
    const int across = axisAcross(side);
    const int along = axisAlong(side);
    Point position = attachedPosition(parent, room.size(), {.side = side});
    if (std::abs(position[across] - room.origin()[across]) > reach)
        return std::nullopt;

    const int wanted = room.origin()[along];
    position[along] += floorDiv(wanted - position[along] + grid[along] / 2, grid[along]) * grid[along];
    int nearest = reach / 2 + 1;
    for (const Align align : {Align::Start, Align::End, Align::Centre}) {
        const int aligned = attachedPosition(parent, room.size(), {.side = side, .align = align})[along];
        const bool onGrid = (aligned - parent.origin()[along]) % grid[along] == 0;
        if (std::abs(aligned - wanted) < nearest && (onGrid || align != Align::Centre)) {
            nearest = std::abs(aligned - wanted);
            position[along] = aligned;
        }
    }
    const Rect snapped = Rect::at(position, room.size());
    return seamBetween(parent, snapped) ? std::optional(snapped) : std::nullopt;
}

} // namespace

std::optional<Snap> snapToRooms(const Rect& room, std::span<const SnapTarget> targets, int reach, Size grid)
{
    std::optional<Snap> best;
    std::pair<int, int> least;
    for (const SnapTarget& target : targets) {
        if (!target.bounds.grown(reach + 1).overlaps(room) || !target.grid.style.isOrthogonal())
            continue;
        for (const Side side : allSides) {
            const std::optional<Rect> snapped = snapToSide(room, target.bounds, side, reach, grid);
            if (!snapped)
                continue;
            // Across two rooms that line up, it belongs to the one that it shares more edge with.
            const Size shared = snapped->intersected(target.bounds).size();
            const std::pair moved(std::abs((snapped->origin() - room.origin())[axisAcross(side)]),
                                  -shared[axisAlong(side)]);
            if (!best || moved < least) {
                best = Snap{attachmentAt(target.id, target.bounds, *snapped, side), *snapped};
                least = moved;
            }
        }
    }
    return best;
}

std::optional<Snap> snapToRooms(const Footprint& room, std::span<const SnapTarget> targets, int reach)
{
    if (room.grid.style.isOrthogonal())
        return snapToRooms(room.bounds, targets, reach, room.grid.tile);
    std::optional<Snap> best;
    double least = reach + glm::length(Vec(room.grid.tile));
    for (const SnapTarget& target : targets) {
        const Footprint parent{target.bounds, target.grid};
        for (const Side side : std::span(allSides).first(parent.isInStepWith(room) ? allSides.size() : 0)) {
            const Attachment attachment = attachmentAt(target.id, parent, room, side);
            const Footprint snapped{Rect::at(attachedOrigin(parent, room, attachment), room.bounds.size()), room.grid};
            if (const double moved = glm::length(Vec(snapped.bounds.origin() - room.bounds.origin()));
                moved < least && seamBetween(parent, snapped)) {
                least = moved;
                best = Snap{attachmentAt(target.id, parent, snapped, side), snapped.bounds};
            }
        }
    }
    return best;
}

} // namespace rw
