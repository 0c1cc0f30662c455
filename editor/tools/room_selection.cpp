#include "editor/tools/room_selection.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"

namespace rw::editor {

RoomSelection::RoomSelection(Document& document, const SceneView& view) : m_document(document), m_view(view)
{
    connect(&view, &SceneView::selectionChanged, this, &RoomSelection::followRoom);
    connect(&document, &Document::replaced, this, [this] { clipboard.reset(); });
    connect(&document, &Document::changed, this, [this](const Project& before) {
        for (std::size_t index = 0; clipboard && index < clipboard->parts.size(); ++index) {
            Patch::Part& part = clipboard->parts[index];
            part.stamp.followTilesets(before, m_document.project());
            for (Object& object : part.objects)
                followTileset(object.tile, before, m_document.project());
        }
    });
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
    m_floating.reset();
    m_region = {std::move(cells), cellSize};
    m_acrossLayers = acrossLayers;
    m_objects.clear();
    emit changed();
}

RoomSelection::Floating RoomSelection::floating() const
{
    const bool goesOn =
        m_floating && m_floating->to == m_document.committed() && m_floating->region.layers == region().layers;
    return goesOn ? *m_floating : Floating{m_document.committed(), region()};
}

Result<Project> RoomSelection::moved(Point by) const
{
    const Floating now = floating();
    return moveRegion(now.from, m_view.selected()->room, now.region, now.by + by);
}

void RoomSelection::move(Point by)
{
    Floating next = floating();
    if (!m_document.apply("Move cells in " + m_view.selected()->room, moved(by)))
        return;
    next.by += by;
    next.to = m_document.committed();
    selectCells(m_region.cells.moved(by), m_region.cellSize, m_acrossLayers);
    m_floating = std::move(next);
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
