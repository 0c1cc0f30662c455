#include "editor/tools/tool_box.h"

#include "core/edit/object_edits.h"
#include "editor/palette/palette.h"
#include "editor/tools/cell_tool.h"
#include "editor/tools/object_marks.h"

#include <glm/geometric.hpp>

namespace rw::editor {

ToolBox::ToolBox(const ToolContext& context, Camera& camera)
    : m_context(context), m_camera(camera), m_kind(&kinds().front()), m_tool(m_kind->make(context))
{
    connect(&context.document, &Document::replaced, this, [this] { choose("select"); });
    connect(&context.view, &SceneView::selectionChanged, this, &ToolBox::followLayer);
    connect(&context.inRoom, &RoomSelection::changed, this, &ToolBox::changed);
    connect(&context.palette, &Palette::changed, this, &ToolBox::changed);
    // An undo in the middle of a drag pulls the ground from under it.
    connect(&context.document, &Document::stateChanged, this,
            [this] { isWaiting() ? hold(m_kind->make(m_context)) : cancel(); });
}

void ToolBox::choose(std::string_view name)
{
    cancel();
    const auto found =
        std::ranges::find(kinds(), name, [](const ToolKind& kind) { return std::string_view(kind.name); });
    assert(found != kinds().end());
    // A class that was chosen for placing is seldom meant for the shape that is drawn next.
    if (current() == "place" && name != "place" && name != "objects" && found->group == ToolGroup::Objects)
        m_context.palette.forgetClass();
    m_kind = &*found;
    m_tool = m_kind->make(m_context);
    SceneView& view = m_context.view;
    const Layer* layer = view.layer();
    m_context.palette.setPlacesTiles(name == "tile");
    if (m_kind->group == ToolGroup::Objects && !(layer && layer->as<ObjectLayer>()))
        view.useLayerLike({.content = ObjectLayer{}});
    else if (m_kind->group == ToolGroup::Cells && !(layer && (layer->as<TileLayer>() || layer->as<TerrainLayer>())))
        view.usePaintedLayer();
    view.setEditing(m_kind->insideRoom());
    if (m_kind->group == ToolGroup::Objects ? !m_context.inRoom.cells().empty() : !m_context.inRoom.objectIds().empty())
        m_context.inRoom.clear();
    emit chosen();
    emit changed();
}

void ToolBox::followLayer()
{
    const SceneView& view = m_context.view;
    const Layer* layer = view.isEditing() ? view.layer() : nullptr;
    if (!layer && m_kind->insideRoom() && isWaiting())
        hold(m_kind->make(m_context));
    if (!layer || std::exchange(m_followedLayer, layer->id) == layer->id)
        return;
    if (layer->as<ObjectLayer>() && m_kind->group == ToolGroup::Cells)
        choose("objects");
    else if ((layer->as<TileLayer>() || layer->as<TerrainLayer>()) && m_kind->group == ToolGroup::Objects
             && std::ranges::any_of(view.selectedRoom()->layers,
                                    [](const Shared<Layer>& each) { return each->as<ObjectLayer>(); }))
        choose("brush");
}

void ToolBox::suitPalette()
{
    const auto isAnyOf = [this](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, current()) > 0;
    };
    if (m_context.palette.tab() == Palette::Classes) {
        if (!isAnyOf({"box", "oval", "point", "polygon", "polyline", "curve"}))
            choose("place");
    } else if (!isAnyOf({"brush", "line", "rectangle", "ellipse", "bucket", "tile"})) {
        choose("brush");
    }
}

void ToolBox::hold(std::unique_ptr<Tool> gesture)
{
    cancel();
    m_tool = std::move(gesture);
    emit changed();
}

void ToolBox::finish()
{
    if (!m_dragging)
        m_tool->finish();
    emit changed();
}

bool ToolBox::stepBack()
{
    if (!m_dragging && !isWaiting())
        return false;
    if (m_dragging || !m_tool->stepBack())
        hold(m_kind->make(m_context));
    emit changed();
    return true;
}

void ToolBox::turn(Turn how)
{
    if (!m_tool->turn(how))
        m_context.palette.turn(how);
    emit changed();
}

void ToolBox::paint(const OverlayPainter& overlay) const
{
    const RoomSelection& selection = m_context.inRoom;
    if (m_context.view.isEditing() && !selection.empty()) {
        const LayerGrid grid{currentGrid(m_context).origin, selection.cellSize()};
        fillCells(overlay, grid, selection.cells(), overlay.colors.accent, 0.2);
        outlineCells(overlay, grid, selection.cells(), overlay.colors.labelText);
        const std::set<Id> ids(selection.objectIds().begin(), selection.objectIds().end());
        forEachObject(*m_context.view.selectedRoom(), [&](const Layer& layer, const Object& object) {
            if (ids.contains(object.id))
                outlineObject(overlay, object, m_context.view.originOf(layer.id), overlay.colors.accent, 2);
        });
    }
    m_tool->paint(overlay, m_hovered);
}

void ToolBox::editRoom(const RoomKey& key)
{
    m_context.view.select(key);
    if (!m_context.view.selectedRoom())
        return;
    if (!m_kind->insideRoom())
        choose(m_context.view.layer()->as<ObjectLayer>() ? "objects" : "brush");
    const Rect bounds = m_context.view.selected()->bounds;
    if (const double zoom = m_camera.evenZoomToFit(bounds.size()); zoom > m_camera.zoom())
        m_camera.glideTo({bounds.centre(), zoom});
}

QString ToolBox::hint() const
{
    if (m_kind->insideRoom() && !m_context.view.isEditing())
        return "Click a room to edit it";
    return m_tool->hint();
}

bool ToolBox::movesToAnotherRoom(const Pointer& pointer)
{
    SceneView& view = m_context.view;
    if (view.isEditing()
        && (toBox(view.selected()->bounds).contains(pointer.scene) || m_tool->reachesOtherRooms()
            || m_tool->holds(pointer.scene)))
        return false;
    const SceneRoom* room = view.roomAt(pointer.scene);
    if (room)
        view.select(room->key);
    return room != nullptr;
}

void ToolBox::enterAnchorAt(const Pointer& pointer)
{
    for (const SceneAnchor& anchor : m_context.view.scene().anchors) {
        if (glm::distance(m_camera.toScreen(anchor.position), pointer.screen) > 7)
            continue;
        const Id object = anchor.object;
        m_context.view.select(RoomKey{anchor.siteInstance, anchor.instance});
        choose("objects");
        m_context.inRoom.selectObjects({object});
        return;
    }
}

bool ToolBox::press(const Pointer& pointer)
{
    m_hovered = pointer.scene;
    if (current() == "select" && pointer.modifiers == Qt::NoModifier)
        enterAnchorAt(pointer);
    m_enteredByLastClick = std::exchange(m_enteredByThisClick, m_kind->insideRoom() && movesToAnotherRoom(pointer));
    if (m_enteredByThisClick)
        return true;
    m_dragging = (!m_kind->insideRoom() || m_context.view.isEditing()) && m_tool->press(pointer);
    emit changed();
    return m_dragging;
}

bool ToolBox::begin(std::unique_ptr<Tool> gesture, const Pointer& pointer)
{
    if (!gesture->press(pointer))
        return false;
    choose("select");
    m_tool = std::move(gesture);
    m_dragging = true;
    return true;
}

Qt::CursorShape ToolBox::cursor() const
{
    return (m_hovered ? m_tool->cursorAt(*m_hovered) : std::nullopt).value_or(m_kind->cursor);
}

void ToolBox::doubleClick(const Pointer& pointer)
{
    // A double click on a neighbour means "go there", not "go there and paint".
    if (m_kind->insideRoom() && !m_enteredByLastClick)
        return;
    cancel();
    if (const SceneRoom* room = m_context.view.roomAt(pointer.scene))
        editRoom(RoomKey(room->key));
}

void ToolBox::move(const Pointer& pointer)
{
    if (!m_dragging && m_hovered == pointer.scene)
        return;
    m_hovered = pointer.scene;
    if (m_dragging)
        m_tool->drag(pointer);
    emit changed();
}

void ToolBox::release(const Pointer& pointer)
{
    if (!m_dragging)
        return;
    m_tool->drag(pointer);
    m_dragging = false;
    std::unique_ptr<Tool> finished = std::exchange(m_tool, m_kind->make(m_context));
    finished->release();
    if (finished->goesOn())
        m_tool = std::move(finished);
    else if (finished->handsOver())
        choose("select");
    emit changed();
}

bool ToolBox::pick(const Pointer& pointer)
{
    if (m_context.view.isEditing() && m_kind->group == ToolGroup::Cells) {
        std::unique_ptr<Tool> gesture = makePickGesture(m_context);
        if (gesture->press(pointer)) {
            hold(std::move(gesture));
            return m_dragging = true;
        }
    } else if (m_context.view.isEditing()) {
        const bool used = m_tool->pick(pointer);
        emit changed();
        return used;
    }
    const SceneRoom* room = m_context.view.roomAt(pointer.scene);
    if (!room || !m_context.view.isSelected(*room))
        m_context.view.select(room ? std::optional(room->key) : std::nullopt);
    return false;
}

void ToolBox::leave()
{
    m_hovered.reset();
    emit changed();
}

void ToolBox::cancel()
{
    if (!std::exchange(m_dragging, false))
        return;
    m_tool = m_kind->make(m_context);
    m_context.document.dropPreview();
    emit changed();
}

void ToolBox::escape()
{
    if (m_dragging)
        cancel();
    else if (m_tool->goesOn())
        hold(m_kind->make(m_context));
    else if (!m_context.inRoom.empty())
        m_context.inRoom.clear();
    else if (current() != "select")
        choose("select");
    else
        m_context.view.select({});
}

} // namespace rw::editor
