#include "editor/tools/tool_box.h"

namespace rw::editor {
namespace {

constexpr ToolKind toolKinds[] = {
    {"select", "Select and Move Rooms", "S", false, Qt::ArrowCursor, makeSelectTool},
    {"room", "Draw a Room", "N", false, Qt::CrossCursor, makeRoomTool},
    {"link", "Link Rooms", "L", false, Qt::CrossCursor, makeLinkTool},
    {"portal", "Draw a Portal", "J", false, Qt::CrossCursor, makePortalTool},
    {"anchor", "Add a Site Anchor", "K", false, Qt::CrossCursor, makeAnchorTool},
    {"brush", "Brush", "B", true, Qt::ArrowCursor, makeBrushTool},
    {"eraser", "Eraser", "E", true, Qt::ArrowCursor, makeEraserTool},
    {"start", "Place the Player's Start", "", true, Qt::CrossCursor, makeStartTool},
};

} // namespace

ToolBox::ToolBox(const ToolContext& context, Camera& camera)
    : m_context(context), m_camera(camera), m_kind(&toolKinds[0]), m_tool(m_kind->make(context))
{
    connect(&context.document, &Document::replaced, this, [this] { choose("select"); });
    // An undo in the middle of a drag pulls the ground from under it.
    connect(&context.document, &Document::stateChanged, this, &ToolBox::cancel);
}

std::span<const ToolKind> ToolBox::kinds()
{
    return toolKinds;
}

void ToolBox::choose(std::string_view name)
{
    cancel();
    m_kind = std::ranges::find(toolKinds, name, [](const ToolKind& kind) { return std::string_view(kind.name); });
    assert(m_kind != std::end(toolKinds));
    m_tool = m_kind->make(m_context);
    m_context.view.setEditing(m_kind->insideRoom);
    emit changed();
}

void ToolBox::editRoom(const RoomKey& key)
{
    m_context.view.select(key);
    if (!m_context.view.selectedRoom())
        return;
    if (!m_kind->insideRoom)
        choose("brush");
    const Rect bounds = m_context.view.selected()->bounds;
    if (const double zoom = m_camera.evenZoomToFit(bounds.size()); zoom > m_camera.zoom())
        m_camera.glideTo({bounds.centre(), zoom});
}

QString ToolBox::hint() const
{
    if (m_kind->insideRoom && !m_context.view.isEditing())
        return "Click a room to edit it";
    return m_tool->hint();
}

bool ToolBox::movesToAnotherRoom(const Pointer& pointer)
{
    SceneView& view = m_context.view;
    if (view.isEditing() && toBox(view.selected()->bounds).contains(pointer.scene))
        return false;
    const SceneRoom* room = view.roomAt(pointer.scene);
    if (room)
        view.select(room->key);
    return room != nullptr;
}

bool ToolBox::press(const Pointer& pointer)
{
    m_hovered = pointer.scene;
    m_enteredByLastClick = std::exchange(m_enteredByThisClick, m_kind->insideRoom && movesToAnotherRoom(pointer));
    if (m_enteredByThisClick)
        return true;
    m_dragging = (!m_kind->insideRoom || m_context.view.isEditing()) && m_tool->press(pointer);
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
    if (m_kind->insideRoom && !m_enteredByLastClick)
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
    const std::unique_ptr<Tool> finished = std::exchange(m_tool, m_kind->make(m_context));
    finished->release();
    if (finished->handsOver())
        choose("select");
    emit changed();
}

bool ToolBox::pick(const Pointer& pointer)
{
    if (m_context.view.isEditing() && m_tool->pick(pointer))
        return true;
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
    else if (current() != "select")
        choose("select");
    else
        m_context.view.select({});
}

} // namespace rw::editor
