#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/canvas/scene_view.h"
#include "editor/session/preferences.h"

namespace rw::editor {

class Palette;

struct Pointer {
    Vec scene{};
    Vec screen{};
    Qt::KeyboardModifiers modifiers;
};

/// What a tool works on.
struct ToolContext {
    Document& document;
    SceneView& view;
    const Camera& camera;
    Palette& palette;
    Messages& messages;
    const Preferences& preferences;
};

/// What the left button does on the canvas. A gesture is press(), any number of drag(), and release(); it previews
/// its edit as it goes, and makes one undo step at the end. To cancel it, the tool is thrown away.
class Tool {
public:
    explicit Tool(const ToolContext& context) : m_context(context) {}
    virtual ~Tool() = default;

    /// False if there is nothing here for the tool, and the drag should pan the view.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release() {}
    /// Whether Select should take over after the gesture, since the next thing to do is to move what was made.
    virtual bool handsOver() const { return false; }
    /// The right button. False if the tool has no use for it.
    virtual bool pick(const Pointer& /*pointer*/) { return false; }

    /// In place of the tool's usual cursor.
    virtual std::optional<Qt::CursorShape> cursorAt(Vec /*scene*/) const { return std::nullopt; }
    /// What the mouse does now, for the status bar.
    virtual QString hint() const = 0;
    virtual void paint(const OverlayPainter& /*overlay*/, const std::optional<Vec>& /*hovered*/) const {}

protected:
    /// The project as it was before the gesture.
    const Project& committed() const { return m_context.document.committed(); }

    ToolContext m_context;
};

// Each is a file of its own, and a line in the table in tool_box.cpp.
std::unique_ptr<Tool> makeSelectTool(const ToolContext& context);
std::unique_ptr<Tool> makeRoomTool(const ToolContext& context);
std::unique_ptr<Tool> makeLinkTool(const ToolContext& context);
std::unique_ptr<Tool> makePortalTool(const ToolContext& context);
std::unique_ptr<Tool> makeAnchorTool(const ToolContext& context);
std::unique_ptr<Tool> makeBrushTool(const ToolContext& context);
std::unique_ptr<Tool> makeEraserTool(const ToolContext& context);
std::unique_ptr<Tool> makeStartTool(const ToolContext& context);

// Gestures that begin with a drag from the project panel.
std::unique_ptr<Tool> makeRoomDrop(const ToolContext& context, const std::string& room);
std::unique_ptr<Tool> makeSiteDrop(const ToolContext& context, const std::string& site);

} // namespace rw::editor
