#include "core/navigation/open_cells.h"

#include "core/resolve/resolved_room.h"

namespace rw {

OpenCells::OpenCells(const ResolvedRoom& room) : m_size(room.room->size)
{
    for (const int axis : {0, 1}) {
        m_strides[axis] = m_size[axis] / 64 + 3;
        m_bits[axis].resize(m_strides[axis] * (m_size[1 - axis] + 2));
    }
    room.terrain.forEachRow(room.room->cells(), [&](int y, std::span<const std::uint16_t> row) {
        for (int x = 0; x < m_size.x; ++x) {
            const bool isSolid = room.tileWalls.empty() ? row[x] != 0 && room.terrainTypes[row[x] - 1].isSolid()
                                                        : room.shapeAt({x, y}) == TerrainShape::Solid;
            const std::uint64_t open = isSolid ? 0 : 1;
            m_bits[0][(y + 1) * m_strides[0] + 1 + x / 64] |= open << x % 64;
            m_bits[1][(x + 1) * m_strides[1] + 1 + y / 64] |= open << y % 64;
        }
    });
}

} // namespace rw
