#include "core/model/heights.h"

namespace rw {

int Heights::highest() const
{
    std::uint8_t most = 0;
    for (const auto& [key, chunk] : cells.chunks()) {
        for (const std::uint8_t height : *chunk)
            most = std::max(most, height);
    }
    return most;
}

Point Relief::cellAt(Vec point) const
{
    for (int level = grid.style.isOrthogonal() || heights.cells.empty() ? 0 : mostHeight; level > 0; --level) {
        if (const Point cell = grid.cellAt(point + Vec(0, level * heights.step)); heights.cells.at(cell) >= level)
            return cell;
    }
    return grid.cellAt(point);
}

std::vector<Vec> Relief::outlineOf(Point cell) const
{
    std::vector<Vec> corners = grid.outlineOf(cell);
    for (const Vec lift = liftOf(cell); Vec & corner : corners)
        corner += lift;
    return corners;
}

Rect Relief::liftedInto(Rect area) const
{
    area.height += grid.style.isOrthogonal() ? 0 : heights.highest() * heights.step;
    return area;
}

} // namespace rw
