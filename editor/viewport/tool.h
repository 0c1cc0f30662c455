#pragma once

#include "core/edit/stamp.h"
#include "editor/document/document.h"
#include "editor/document/preferences.h"
#include "editor/document/selection.h"
#include "editor/viewport/overlay_painter.h"

#include <Qt>

namespace rw {
class ImageLibrary;
}

namespace rw::editor {

class Form;
class Palette;

/// A click that wobbles by less than this, in screen pixels, is not a drag.
inline constexpr double dragThreshold = 5;

struct PointerEvent {
    Vec scene{};
    Vec screen{};
    Qt::KeyboardModifiers modifiers;
};

/// What a tool works on.
struct ToolContext {
    Document& document;
    SceneView& view;
    Selection& selection;
    const Camera& camera;
    Palette& palette;
    ImageLibrary& images;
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
    virtual bool press(const PointerEvent& pointer) = 0;
    virtual void drag(const PointerEvent& /*pointer*/) {}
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
    virtual bool pick(const PointerEvent& /*pointer*/) { return false; }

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

/// What a tool works on. The last two are in the room being edited.
enum class ToolGroup { Rooms, Navigation, Cells, Objects };

using MakeTool = std::function<std::unique_ptr<Tool>(const ToolContext&)>;

/// The first of a group is the one that is taken up for it when no other is asked for.
struct ToolDefinition {
    /// What it takes from the palette.
    enum class Uses { Nothing, Stamp, Tile, Class };

    QString id; ///< Of its action.
    QString title;
    QString icon;
    QStringList keys;
    ToolGroup group = ToolGroup::Rooms;
    Qt::CursorShape cursor = Qt::ArrowCursor;
    MakeTool make;
    Uses uses = Uses::Nothing;
    QString overlay;        ///< One that shows while the tool is in hand, though it is switched off.
    MakeTool makeRightDrag; ///< A gesture for the right button.
    QString help;           ///< Its page of the manual, if that is not its mode's.

    bool worksInPlay = false; ///< It can be taken up while the game runs, and needs no room to be opened first.

    bool isInsideRoom() const { return group >= ToolGroup::Cells; }
};

} // namespace rw::editor
