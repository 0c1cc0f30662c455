#pragma once

#include "core/edit/stamp.h"
#include "editor/canvas/overlay_painter.h"
#include "editor/canvas/scene_view.h"
#include "editor/session/preferences.h"

namespace rw {
class ImageLibrary;
}

namespace rw::editor {

class Form;
class NavigationView;
class Palette;
class RoomSelection;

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
    RoomSelection& inRoom;
    ImageLibrary& images;
    Messages& messages;
    const Preferences& preferences;
    NavigationView& navigation;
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
    /// Whether it is in the middle of a gesture of several clicks, and must be kept after this one.
    virtual bool goesOn() const { return false; }
    /// Ends such a gesture. False if there was none.
    virtual bool finish() { return false; }
    // Each is false if it means nothing to the tool.
    virtual bool stepBack() { return false; }
    virtual bool turn(Turn /*how*/) { return false; }
    /// Whether a click on a neighbour is for the tool, rather than a move to that room: always, or at this point.
    virtual bool reachesOtherRooms() const { return false; }
    virtual bool holds(Vec /*scene*/) const { return false; }
    /// Whether Select should take over after the gesture, since the next thing to do is to move what was made.
    virtual bool handsOver() const { return false; }
    /// The right button. False if the tool has no use for it.
    virtual bool pick(const Pointer& /*pointer*/) { return false; }

    /// In place of the tool's usual cursor.
    virtual std::optional<Qt::CursorShape> cursorAt(Vec /*scene*/) const { return std::nullopt; }
    /// What the mouse does now, for the status bar.
    virtual QString hint() const = 0;
    /// Its own options, for the top of the inspector.
    virtual void addFields(Form& /*form*/) const {}
    virtual void paint(const OverlayPainter& /*overlay*/, const std::optional<Vec>& /*hovered*/) const {}

protected:
    /// The project as it was before the gesture.
    const Project& committed() const { return m_context.document.committed(); }

    ToolContext m_context;
};

enum class Stroke { Brush, Eraser, Line, Rectangle, Ellipse, Bucket };
enum class CellChoice { Rectangle, Connected, Same };

// Each is a file of its own, and a line in the table in tool_kinds.cpp.
std::unique_ptr<Tool> makeSelectTool(const ToolContext& context);
std::unique_ptr<Tool> makeRoomTool(const ToolContext& context);
std::unique_ptr<Tool> makeLinkTool(const ToolContext& context);
std::unique_ptr<Tool> makePortalTool(const ToolContext& context);
std::unique_ptr<Tool> makeAnchorTool(const ToolContext& context);
std::unique_ptr<Tool> makeNavmaskTool(const ToolContext& context);
std::unique_ptr<Tool> makeRouteTool(const ToolContext& context);
std::unique_ptr<Tool> makePaintTool(const ToolContext& context, Stroke stroke);
std::unique_ptr<Tool> makeCellSelectTool(const ToolContext& context, CellChoice choice);
std::unique_ptr<Tool> makeObjectTool(const ToolContext& context);
/// With no shape, the one that suits the palette's class.
std::unique_ptr<Tool> makeNewObjectTool(const ToolContext& context, std::optional<Shape> shape);
std::unique_ptr<Tool> makePathTool(const ToolContext& context, Shape shape);
std::unique_ptr<Tool> makeStartTool(const ToolContext& context);

// Gestures that begin with a drag from the project panel.
std::unique_ptr<Tool> makeRoomDrop(const ToolContext& context, const std::string& room);
std::unique_ptr<Tool> makeSiteDrop(const ToolContext& context, const std::string& site);

} // namespace rw::editor
