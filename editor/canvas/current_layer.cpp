#include "editor/canvas/scene_view.h"

/// The part of SceneView that says which layer is being worked on.
namespace rw::editor {

const Layer* SceneView::layerOfKind(const Room& room, std::size_t kind) const
{
    const auto last = m_lastOfKind.contains(kind) ? m_lastOfKind.at(kind) : std::pair<Id, std::string>();
    const auto rank = [&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        return std::tuple(layer.id == last.first, layer.name == last.second, layer.look.visible && !layer.locked,
                          !layer.look.inFront, !tiles || tiles->rules.empty());
    };
    const Layer* best = nullptr;
    for (const Shared<Layer>& layer : room.layers) {
        if (layer->content.index() == kind && (!best || rank(*layer) >= rank(*best)))
            best = layer.get();
    }
    return best;
}

const Layer* SceneView::layer() const
{
    const Room* room = selectedRoom();
    if (!room)
        return nullptr;
    // Until the designer chooses, it is tiles where there is art to paint by hand.
    const Project& project = m_document.project();
    static const std::size_t tiles = Layer{.content = TileLayer{}}.content.index();
    const bool paintsTiles = !project.tilesets.empty() && project.ruleSets.empty();
    const Layer* found = m_kind || paintsTiles ? layerOfKind(*room, m_kind.value_or(tiles)) : nullptr;
    return found ? found : &room->terrainLayer();
}

void SceneView::setLayer(Id id)
{
    const Layer* chosen = selectedRoom() ? selectedRoom()->layer(id) : nullptr;
    if (!chosen)
        return;
    m_kind = chosen->content.index();
    m_lastOfKind[*m_kind] = {id, chosen->name};
    if (chosen->as<TileLayer>() || chosen->as<TerrainLayer>())
        m_paintedKind = m_kind;
    emit selectionChanged();
}

void SceneView::stepLayer(int steps)
{
    const std::vector<Shared<Layer>>& layers = selectedRoom()->layers;
    const std::ptrdiff_t index = std::ranges::find(layers, layer(), &Shared<Layer>::get) - layers.begin();
    setLayer(layers[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(layers) - 1)]->id);
}

void SceneView::useLayerLike(const Layer& example)
{
    if (const Layer* found = selectedRoom() ? layerOfKind(*selectedRoom(), example.content.index()) : nullptr)
        return setLayer(found->id);
    m_kind = example.content.index();
    if (!example.as<ObjectLayer>())
        m_paintedKind = m_kind;
    emit selectionChanged();
}

void SceneView::usePaintedLayer()
{
    m_kind = m_paintedKind;
    emit selectionChanged();
}

LayerLook SceneView::lookOf(Id layer) const
{
    for (const ResolvedLayer& each : m_document.resolver().room(selected()->room)->layers) {
        if (each.layer->id == layer)
            return each.look;
    }
    return {};
}

} // namespace rw::editor
