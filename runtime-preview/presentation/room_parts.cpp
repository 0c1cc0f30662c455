#include "runtime-preview/presentation/room_parts.h"

namespace rw::runtime {

LayerChoice layersOf(const RoomPart& part)
{
    using enum RoomPart::Kind;
    return {part.kind == Everything     ? Pass::Everything
            : part.kind == BehindActors ? Pass::BehindActors
            : part.kind == BeforeActors ? Pass::BeforeActors
                                        : Pass::OneLayer,
            part.layer};
}

void drawCover(Surface& surface, const Figure& cover, const ResolvedRoom& room, Point origin)
{
    surface.save();
    surface.move(origin);
    drawWhatStandsBefore(surface, room, enclosing(cover.box).moved(-origin), cover.foot - Vec(origin));
    surface.restore();
}

PatternPlacing placingOf(const RoomPart& part, const Rect& roomBounds, const ResolvedLayer& layer, Size imageSize)
{
    const ImageLayer& image = *layer.layer->as<ImageLayer>();
    const Point repeats(image.repeatX, image.repeatY);
    const Point origin = roomBounds.origin() + part.shift + rounded(layer.look.offset);
    return {origin, Rect::at(repeats * roomBounds.origin() + (1 - repeats) * origin,
                             repeats * roomBounds.size() + (1 - repeats) * imageSize)};
}

std::shared_ptr<const ResolvedRoom> PlayedRooms::of(const Resolver& resolver, const Scene& scene,
                                                    const SceneRoom& placed, const State& state)
{
    const std::shared_ptr<const ResolvedRoom> source = resolver.room(scene, placed);
    const auto edited = state.scripts.terrain.find({placed.key, placed.room});
    const TerrainEdits edits = edited == state.scripts.terrain.end() ? TerrainEdits() : edited->second;
    Played& played = m_rooms[placed.key];
    if (!source || (played.source == source && played.edits == edits))
        return source ? played.shown : source;
    played = {edits, source,
              edits.empty()
                  ? source
                  : std::make_shared<const ResolvedRoom>(withTerrainEdits(*source, edits, resolver.terrainTypes()))};
    if (std::shared_ptr<const ResolvedRoom> still = withoutLiveTiles(resolver.project(), *played.shown))
        played.shown = std::move(still);
    return played.shown;
}

} // namespace rw::runtime
