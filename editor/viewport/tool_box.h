#pragma once

#include "editor/ui/form.h"
#include "editor/viewport/tool.h"

#include <deque>

namespace rw::editor {

/// The current tool, and the gesture under way.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(const ToolContext& context, Camera& camera);

    void add(ToolDefinition tool);
    const std::deque<ToolDefinition>& all() const { return m_all; }
    const ToolDefinition& current() const { return *m_kind; }
    ToolGroup group() const { return m_kind->group; }
    /// Whether the tool in hand is the plain pointer, which leaves clicks on overlays to those.
    bool isPointer() const { return m_kind == &firstOf(ToolGroup::Rooms); }
    /// Nothing happens if there is no such tool.
    void choose(const QString& id);
    void choose(ToolGroup group) { take(firstOf(group)); }
    /// Gives the mouse to a gesture that waits for a click.
    void hold(std::unique_ptr<Tool> gesture);
    bool isWaiting() const { return m_tool->goesOn(); }
    void finish();
    /// Undo, within a gesture. False if there is none.
    bool stepBack();
    /// What is being pasted, or else the stamp.
    void turn(Turn how);
    /// Opens a room for painting.
    void editRoom(const RoomKey& key);

    bool isDragging() const { return m_dragging; }
    const std::optional<Vec>& hovered() const { return m_hovered; }
    const ToolContext& context() const { return m_context; }
    Qt::CursorShape cursor() const;
    QString hint() const;
    void paint(const OverlayPainter& overlay) const { m_tool->paint(overlay, m_hovered); }
    void addFields(Form& form) const { m_tool->addFields(form); }

    /// False if the drag should pan the view instead.
    bool press(const PointerEvent& pointer);
    /// Starts a gesture that came from outside the canvas. False if it has no place here.
    bool begin(std::unique_ptr<Tool> gesture, const PointerEvent& pointer);
    /// The same for one that leaves the tool in hand as it is.
    bool startDrag(std::unique_ptr<Tool> gesture, const PointerEvent& pointer);
    void doubleClick(const PointerEvent& pointer);
    void move(const PointerEvent& pointer);
    void release(const PointerEvent& pointer);
    /// False if the right button should open the menu instead.
    bool pick(const PointerEvent& pointer);
    void leave();
    /// Drops the gesture under way, as if it had never begun.
    void cancel();
    /// Steps back once: out of the gesture, else out of what is selected in the room, else to the Select
    /// tool, else out of the selection.
    void escape();

signals:
    void changed();
    void chosen();

private:
    /// Moves on to the room under the pointer, unless the pointer is in the one being edited.
    bool movesToAnotherRoom(const PointerEvent& pointer);
    /// Changes between the tools for cells and for objects when a layer of the other sort is made current.
    void followLayer();
    /// With none in the group, one that does nothing.
    const ToolDefinition& firstOf(ToolGroup group) const;
    void take(const ToolDefinition& tool);

    ToolContext m_context;
    Camera& m_camera;
    std::deque<ToolDefinition> m_all;
    const ToolDefinition* m_kind;
    std::unique_ptr<Tool> m_tool;
    Id m_followedLayer;
    bool m_dragging = false;
    bool m_enteredByThisClick = false;
    bool m_enteredByLastClick = false;
    std::optional<Vec> m_hovered;
};

} // namespace rw::editor
