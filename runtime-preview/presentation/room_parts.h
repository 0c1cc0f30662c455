#pragma once

#include "core/picture/room_drawing.h"
#include "runtime-preview/presentation/draw_list.h"

namespace rw::runtime {

LayerChoice layersOf(const RoomPart& part);

/// Of a figure that is a cover, in a room that is placed there. The surface is in the scene's pixels.
void drawCover(Surface& surface, const Figure& cover, const ResolvedRoom& room, Point origin);

/// For a part that is a pattern: where its image starts in the level, and what it fills there.
struct PatternPlacing {
    Point origin;
    Rect area;
};
PatternPlacing placingOf(const RoomPart& part, const Rect& roomBounds, const ResolvedLayer& layer, Size imageSize);

/// Rooms as a game shows them: with its changes to their terrain, and without the objects that are drawn as figures.
class PlayedRooms {
public:
    /// The same pointer for as long as it looks the same. Null if the room is missing.
    std::shared_ptr<const ResolvedRoom> of(const Resolver& resolver, const Scene& scene, const SceneRoom& placed,
                                           const State& state);

private:
    struct Played {
        TerrainEdits edits;
        std::shared_ptr<const ResolvedRoom> source;
        std::shared_ptr<const ResolvedRoom> shown;
    };
    std::map<RoomKey, Played> m_rooms;
};

} // namespace rw::runtime
