/// The part of Selection that says which cells or objects of a room are being worked on.

#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"
#include "editor/document/selection.h"

namespace rw::editor {

void Selection::followRoom()
{
    const Id edited = isEditing() ? room()->id : Id{};
    if (std::exchange(m_editedRoom, edited) != edited)
        clearContents();
}

Region Selection::region() const
{
    Region whole = m_region;
    for (const ResolvedLayer& each : m_document.resolver().room(room()->name)->layers) {
        // Hidden terrain goes along too: it is the walls of the art that is being moved.
        const bool open = (each.look.visible || each.layer->as<TerrainLayer>()) && !isLocked(*room(), *each.layer);
        if (m_acrossLayers ? open : each.layer->id == layer()->id)
            whole.layers.push_back(each.layer->id);
    }
    return whole;
}

void Selection::selectCells(CellSet cells, Size cellSize, bool acrossLayers)
{
    m_region = {std::move(cells), cellSize};
    m_acrossLayers = acrossLayers;
    m_objects.clear();
    selectItem({});
    emit contentsChanged();
}

std::vector<const Object*> Selection::objects() const
{
    std::vector<const Object*> found;
    for (const FoundObject& each :
         m_objects.empty() || !isEditing() ? std::vector<FoundObject>() : findObjects(*room(), m_objects))
        found.push_back(each.object);
    return found;
}

void Selection::selectObjects(std::vector<Id> ids)
{
    if (m_objects == ids && m_region.cells.empty())
        return;
    m_objects = std::move(ids);
    m_region = {};
    selectItem({});
    emit contentsChanged();
}

} // namespace rw::editor
