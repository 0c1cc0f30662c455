#pragma once

#include "core/mesh/room_mesh.h"

namespace rw {

/// The meshes of the chunks of one room, as it changes. Only those that an edit reaches are made again.
class ChunkMeshes {
public:
    /// Those of some cells. All others are dropped.
    const std::map<ChunkKey, std::shared_ptr<const ChunkMesh>>& within(std::shared_ptr<const ResolvedRoom> room,
                                                                       const Rect& cells);

private:
    void dropChanged(const ResolvedRoom& before, const ResolvedRoom& after);

    std::shared_ptr<const ResolvedRoom> m_room;
    std::map<ChunkKey, std::shared_ptr<const ChunkMesh>> m_chunks;
};

} // namespace rw
