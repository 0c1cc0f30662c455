#pragma once

#include "core/layout/footprint.h"

namespace rw {

/// A room that another may be attached to.
struct SnapTarget {
    std::string id;
    Rect bounds;
    GridGeometry grid{};
};

struct Snap {
    Attachment attachment;
    Rect bounds; ///< Where the attachment puts the room.
};

/// The attachment to the nearest edge, if one is within `reach` pixels. Along the seam the room lines up with
/// the parent's ends or middle when near them, and otherwise keeps to steps of `grid` from the parent's corner.
std::optional<Snap> snapToRooms(const Rect& room, std::span<const SnapTarget> targets, int reach, Size grid);
/// The same for a room of any grid, among the targets whose grids fit its own.
std::optional<Snap> snapToRooms(const Footprint& room, std::span<const SnapTarget> targets, int reach);

} // namespace rw
