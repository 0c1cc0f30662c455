/// The part of PlaySession that says what the viewport draws.

#include "editor/features/play/play_parts.h"

namespace rw::editor {

namespace {

/// Those of a room's layers that are behind the actors, or those in front.
void addLayers(FrameComposer& composer, const Camera& camera, const ShownRoom& room, bool inFront)
{
    const auto has = [&](auto test) { return std::ranges::any_of(room.content->layers, test); };
    if (has([](const ResolvedLayer& layer) { return layer.look.parallax != Vec(1); })) {
        if (!inFront)
            composer.addRoom(room, {Pass::OneLayer});
        for (const ResolvedLayer& layer : room.content->layers) {
            if (layer.look.inFront == inFront && layer.look.visible)
                composer.addRoom(
                    room, {Pass::OneLayer, layer.layer->id},
                    rounded((camera.pose().centre - room.placed->bounds.centre()) * (1.0 - layer.look.parallax)));
        }
    } else if (has([](const ResolvedLayer& layer) { return layer.look.inFront; })) {
        composer.addRoom(room, {inFront ? Pass::BeforeActors : Pass::BehindActors});
    } else if (!inFront) {
        composer.addRoom(room, {});
    }
}

} // namespace

bool PlaySession::showsRoom(const SceneRoom& placed) const
{
    const Scene& scene = engine()->level().scene();
    const SceneRoom* own = scene.find(placed.key);
    return placed.depth <= engine()->state().player().body.depth
           && !(own && engine()->state().roomsOff.contains(static_cast<int>(own - scene.rooms.data())));
}

void PlaySession::compose(FrameComposer& composer, const std::vector<ShownRoom>& rooms)
{
    for (const ShownRoom& room : rooms)
        addLayers(composer, m_camera, room, false);
    addPlaySprites(composer.frame, m_editor, *this);
    for (const ShownRoom& room : rooms)
        addLayers(composer, m_camera, room, true);
}

} // namespace rw::editor
