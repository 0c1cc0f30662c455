#include "core/mesh/chunk_meshes.h"

#include "core/base/parallel.h"
#include "core/mesh/atmosphere.h"

namespace rw {

void ChunkMeshes::dropChanged(const ResolvedRoom& before, const ResolvedRoom& after)
{
    const Room& room = *after.room;
    if (Atmosphere::of(*before.room).sky.has_value() != Atmosphere::of(room).sky.has_value()
        || lookOfEmptyCells(before) != lookOfEmptyCells(after))
        return m_chunks.clear();
    std::vector<Rect> changed = before.room->heights.cells.changedCells(room.heights.cells);
    std::ranges::copy(before.tileWalls.changedCells(after.tileWalls), std::back_inserter(changed));
    for (const Rect& area : changedAreas(before, after))
        changed.push_back(cellsUnder(area, room.tileSize));
    std::erase_if(m_chunks, [&changed](const auto& chunk) {
        const Rect reached = chunk.first.cells().grown(meshReach);
        return std::ranges::any_of(changed, [&reached](const Rect& cells) { return cells.overlaps(reached); });
    });
}

const std::map<ChunkKey, std::shared_ptr<const ChunkMesh>>&
ChunkMeshes::within(std::shared_ptr<const ResolvedRoom> room, const Rect& cells)
{
    if (m_room && m_room != room)
        dropChanged(*m_room, *room);
    m_room = std::move(room);
    const Rect keys = cellsUnder(cells.intersected(m_room->room->cells()), Size(chunkSide));
    std::erase_if(m_chunks,
                  [&keys](const auto& chunk) { return !keys.contains({chunk.first.column, chunk.first.row}); });
    std::vector<std::pair<const ChunkKey, std::shared_ptr<const ChunkMesh>>*> missing;
    for (int row = keys.y; row < keys.bottom(); ++row) {
        for (int column = keys.x; column < keys.right(); ++column) {
            if (const auto [chunk, isNew] = m_chunks.try_emplace({row, column}); isNew)
                missing.push_back(&*chunk);
        }
    }
    forEachInParallel(missing.size(), [&](std::size_t index) {
        missing[index]->second = std::make_shared<const ChunkMesh>(meshOf(m_room, missing[index]->first));
    });
    return m_chunks;
}

} // namespace rw
