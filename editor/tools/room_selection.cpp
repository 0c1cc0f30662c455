#include "editor/tools/room_selection.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"

namespace rw::editor {

RoomSelection::RoomSelection(const Document& document, const SceneView& view) : m_document(document), m_view(view)
{
    connect(&view, &SceneView::selectionChanged, this, &RoomSelection::followRoom);
    connect(&document, &Document::replaced, this, [this] { clipboard.reset(); });
}

void RoomSelection::followRoom()
{
    const Id room = m_view.isEditing() ? m_view.selectedRoom()->id : Id{};
    if (std::exchange(m_room, room) == room)
        return;
    lastDab.reset();
    clear();
}

Region RoomSelection::region() const
{
    Region region = m_region;
    const Room& room = *m_view.selectedRoom();
    for (const ResolvedLayer& each : m_document.resolver().room(room.name)->layers) {
        // Hidden terrain goes along too: it is the walls of the art that is being moved.
        const bool open = (each.look.visible || each.layer->as<TerrainLayer>()) && !isLocked(room, *each.layer);
        if (m_acrossLayers ? open : each.layer->id == m_view.layer()->id)
            region.layers.push_back(each.layer->id);
    }
    return region;
}

void RoomSelection::selectCells(CellSet cells, Size cellSize, bool acrossLayers)
{
    m_region = {std::move(cells), cellSize};
    m_acrossLayers = acrossLayers;
    m_objects.clear();
    emit changed();
}

std::vector<const Object*> RoomSelection::objects() const
{
    std::vector<const Object*> found;
    if (m_objects.empty() || !m_view.isEditing())
        return found;
    std::map<Id, const Object*> all;
    forEachObject(*m_view.selectedRoom(), [&](const Layer&, const Object& object) { all[object.id] = &object; });
    for (const Id id : m_objects) {
        if (all.contains(id))
            found.push_back(all[id]);
    }
    return found;
}

void RoomSelection::selectObjects(std::vector<Id> ids)
{
    if (m_objects == ids && m_region.cells.empty())
        return;
    m_objects = std::move(ids);
    m_region = {};
    emit changed();
}

} // namespace rw::editor
