#pragma once

#include "core/layout/footprint.h"

namespace rw {

/// The stretch of edge that two flush rooms share.
struct Seam {
    Side side; ///< Of the first room.
    Point from;
    Point to;
};

/// Nothing if the two are apart, overlap, or touch only at a corner.
std::optional<Seam> seamBetween(const Rect& a, const Rect& b);

/// The attachment that keeps a child exactly where it is on that side, by the alignment that needs the least offset.
Attachment attachmentAt(const std::string& parentId, const Rect& parent, const Rect& child, Side side);

/// The same on any grid. Rooms whose grids do not fit have no seam.
std::optional<Seam> seamBetween(const Footprint& a, const Footprint& b);
Attachment attachmentAt(const std::string& parentId, const Footprint& parent, const Footprint& child, Side side);

/// Indices, the lower first and in ascending order.
using IndexPairs = std::vector<std::pair<std::size_t, std::size_t>>;
/// The rectangles that meet along an edge or at a corner, and do not overlap.
IndexPairs touchingPairs(std::span<const Rect> rects);
/// For each rectangle, a few of those that it overlaps.
IndexPairs overlappingPairs(std::span<const Rect> rects);

struct Meetings {
    IndexPairs touching;
    IndexPairs overlapping;
};
/// Both of those, on any grids.
Meetings meetingsOf(std::span<const Footprint> rooms);

/// Links every two rooms that share a seam at one depth, and attaches free rooms to neighbours. Nothing moves.
Site withInferredConnections(const Project& project, Site site);

} // namespace rw
