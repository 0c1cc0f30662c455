#include "editor/viewport/tool_box.h"

#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"
#include "editor/ui/tr.h"
#include "editor/viewport/palette.h"

#include <glm/geometric.hpp>

namespace rw::editor {

namespace {

class IdleTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent&) override { return false; }
    QString hint() const override { return {}; }
};

} // namespace

ToolBox::ToolBox(const ToolContext& context, Camera& camera)
    : m_context(context), m_camera(camera), m_kind(&firstOf(ToolGroup::Rooms)), m_tool(m_kind->make(context))
{
    connect(&context.document, &Document::replaced, this, [this] { choose(ToolGroup::Rooms); });
    connect(&context.selection, &Selection::changed, this, &ToolBox::followLayer);
    connect(&context.selection, &Selection::contentsChanged, this, &ToolBox::changed);
    connect(&context.palette, &Palette::changed, this, &ToolBox::changed);
    // An undo in the middle of a drag pulls the ground from under it.
    connect(&context.document, &Document::stateChanged, this,
            [this] { isWaiting() ? hold(m_kind->make(m_context)) : cancel(); });
}

void ToolBox::add(ToolDefinition tool)
{
    m_all.push_back(std::move(tool));
    m_kind = &firstOf(ToolGroup::Rooms);
    m_tool = m_kind->make(m_context);
}

const ToolDefinition& ToolBox::firstOf(ToolGroup group) const
{
    static const ToolDefinition idle{
        .make = [](const ToolContext& context) { return std::make_unique<IdleTool>(context); }};
    const auto found = std::ranges::find(m_all, group, &ToolDefinition::group);
    return found == m_all.end() ? idle : *found;
}

void ToolBox::choose(const QString& id)
{
    if (const auto found = std::ranges::find(m_all, id, &ToolDefinition::id); found != m_all.end())
        take(*found);
}

void ToolBox::take(const ToolDefinition& tool)
{
    cancel();
    m_kind = &tool;
    m_tool = m_kind->make(m_context);

    Selection& selection = m_context.selection;
    const Layer* layer = selection.layer();
    m_context.palette.setPlacesTiles(tool.uses == ToolDefinition::Uses::Tile);
    if (m_kind->group == ToolGroup::Objects && !(layer && layer->as<ObjectLayer>()))
        selection.useLayerLike({.content = ObjectLayer{}});
    else if (m_kind->group == ToolGroup::Cells && !(layer && (layer->as<TileLayer>() || keyGridOf(*layer))))
        selection.usePaintedLayer();
    selection.setEditing(m_kind->isInsideRoom());
    if (m_kind->group == ToolGroup::Objects ? !m_context.selection.cells().empty()
                                            : !m_context.selection.objectIds().empty())
        m_context.selection.clearContents();
    emit chosen();
    emit changed();
}

void ToolBox::followLayer()
{
    const Selection& selection = m_context.selection;
    const Layer* layer = selection.isEditing() ? selection.layer() : nullptr;
    if (!layer && m_kind->isInsideRoom() && isWaiting())
        hold(m_kind->make(m_context));
    if (!layer || std::exchange(m_followedLayer, layer->id) == layer->id)
        return;
    if (layer->as<ObjectLayer>() && m_kind->group == ToolGroup::Cells)
        choose(ToolGroup::Objects);
    else if ((layer->as<TileLayer>() || keyGridOf(*layer)) && m_kind->group == ToolGroup::Objects
             && std::ranges::any_of(selection.room()->layers,
                                    [](const Shared<Layer>& each) { return each->as<ObjectLayer>(); }))
        choose(ToolGroup::Cells);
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

void ToolBox::editRoom(const RoomKey& key)
{
    m_context.selection.select(key);
    if (!m_context.selection.room())
        return;
    if (!m_kind->isInsideRoom())
        choose(m_context.selection.layer()->as<ObjectLayer>() ? ToolGroup::Objects : ToolGroup::Cells);
    const Rect bounds = m_context.selection.placed()->bounds;
    if (const double zoom = m_camera.evenZoomToFit(bounds.size()); zoom > m_camera.zoom())
        m_camera.glideTo({bounds.centre(), zoom});
}

QString ToolBox::hint() const
{
    if (m_kind->isInsideRoom() && !m_context.selection.isEditing())
        return Tr::tr("Click a room to edit it");
    return m_tool->hint();
}

bool ToolBox::movesToAnotherRoom(const PointerEvent& pointer)
{
    Selection& selection = m_context.selection;
    if (selection.isEditing()
        && (selection.isOver(pointer.scene) || m_tool->reachesOtherRooms() || m_tool->holds(pointer.scene)))
        return false;
    const SceneRoom* room = m_context.view.roomAt(pointer.scene);
    if (room)
        selection.select(room->key);
    return room != nullptr;
}

bool ToolBox::press(const PointerEvent& pointer)
{
    m_hovered = pointer.scene;

    m_enteredByLastClick = std::exchange(m_enteredByThisClick, m_kind->isInsideRoom() && movesToAnotherRoom(pointer));
    if (m_enteredByThisClick && !m_kind->worksInPlay)
        return true;
    m_dragging = (!m_kind->isInsideRoom() || m_context.selection.isEditing()) && m_tool->press(pointer);
    emit changed();
    return m_dragging;
}

bool ToolBox::begin(std::unique_ptr<Tool> gesture, const PointerEvent& pointer)
{
    if (!gesture->press(pointer))
        return false;
    choose(ToolGroup::Rooms);
    m_tool = std::move(gesture);
    m_dragging = true;
    return true;
}

bool ToolBox::startDrag(std::unique_ptr<Tool> gesture, const PointerEvent& pointer)
{
    if (!gesture->press(pointer))
        return false;
    hold(std::move(gesture));
    return m_dragging = true;
}

Qt::CursorShape ToolBox::cursor() const
{
    return (m_hovered ? m_tool->cursorAt(*m_hovered) : std::nullopt).value_or(m_kind->cursor);
}

void ToolBox::doubleClick(const PointerEvent& pointer)
{
    // A double click on a neighbour means "go there", not "go there and paint".
    if (m_kind->isInsideRoom() && !m_enteredByLastClick)
        return;
    cancel();
    if (const SceneRoom* room = m_context.view.roomAt(pointer.scene))
        editRoom(RoomKey(room->key));
}

void ToolBox::move(const PointerEvent& pointer)
{
    if (!m_dragging && m_hovered == pointer.scene)
        return;
    m_hovered = pointer.scene;
    if (m_dragging)
        m_tool->drag(pointer);
    emit changed();
}

void ToolBox::release(const PointerEvent& pointer)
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
        choose(ToolGroup::Rooms);
    emit changed();
}

bool ToolBox::pick(const PointerEvent& pointer)
{
    if (m_context.selection.isEditing() && m_kind->makeRightDrag) {
        if (startDrag(m_kind->makeRightDrag(m_context), pointer))
            return true;
    } else if (m_context.selection.isEditing()) {
        const bool used = m_tool->pick(pointer);
        emit changed();
        return used;
    }
    const SceneRoom* room = m_context.view.roomAt(pointer.scene);
    if (!room || !m_context.selection.isSelected(*room))
        m_context.selection.select(room ? std::optional(room->key) : std::nullopt);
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
    else if (m_context.selection.hasContents())
        m_context.selection.clearContents();
    else if (!isPointer())
        choose(ToolGroup::Rooms);
    else
        m_context.selection.select({});
}

} // namespace rw::editor
