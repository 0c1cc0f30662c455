/// The part of Selection that says which layer is being worked on.

#include "editor/document/selection.h"

namespace rw::editor {

const Layer* Selection::layerOfKind(const Room& room, std::size_t kind) const
{
    const auto last = m_lastOfKind.contains(kind) ? m_lastOfKind.at(kind) : std::pair<Id, std::string>();
    const auto rank = [&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        return std::tuple(layer.id == last.first, layer.name == last.second, layer.look.visible && !layer.locked,
                          !layer.look.inFront && !layer.walls, !tiles || tiles->rules.empty());
    };
    const Layer* best = nullptr;
    for (const Shared<Layer>& layer : room.layers) {
        if (layer->content.index() == kind && (!best || rank(*layer) >= rank(*best)))
            best = layer.get();
    }
    return best;
}

const Layer* Selection::layer() const
{
    const Room* edited = room();
    if (!edited)
        return nullptr;
    // Until the designer chooses, it is tiles where there is art to paint by hand.
    const Project& project = m_document.project();
    static const std::size_t tiles = Layer{.content = TileLayer{}}.content.index();
    const bool paintsTiles = !project.tilesets.empty() && project.ruleSets.empty();
    const Layer* found = m_kind || paintsTiles ? layerOfKind(*edited, m_kind.value_or(tiles)) : nullptr;
    return found ? found : &edited->terrainLayer();
}

void Selection::setLayer(Id id)
{
    const Layer* chosen = room() ? room()->layer(id) : nullptr;
    if (!chosen)
        return;
    m_kind = chosen->content.index();
    m_lastOfKind[*m_kind] = {id, chosen->name};
    if (chosen->as<TileLayer>() || chosen->as<TerrainLayer>() || chosen->as<DataLayer>())
        m_paintedKind = m_kind;
    announce();
}

void Selection::stepLayer(int steps)
{
    const std::vector<Shared<Layer>>& layers = room()->layers;
    const std::ptrdiff_t index = std::ranges::find(layers, layer(), &Shared<Layer>::get) - layers.begin();
    setLayer(layers[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(layers) - 1)]->id);
}

void Selection::useLayerLike(const Layer& example)
{
    if (const Layer* found = room() ? layerOfKind(*room(), example.content.index()) : nullptr)
        return setLayer(found->id);
    m_kind = example.content.index();
    if (!example.as<ObjectLayer>())
        m_paintedKind = m_kind;
    announce();
}

void Selection::usePaintedLayer()
{
    m_kind = m_paintedKind;
    announce();
}

LayerLook Selection::lookOf(Id layer) const
{
    for (const ResolvedLayer& each : m_document.resolver().room(placed()->room)->layers) {
        if (each.layer->id == layer)
            return each.look;
    }
    return {};
}

} // namespace rw::editor
