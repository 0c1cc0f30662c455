#pragma once

#include "editor/tools/tool.h"

namespace rw::editor {

/// What a tool works on. The last two are in the room being edited.
enum class ToolGroup { Layout, Navigation, Cells, Objects };

struct ToolKind {
    const char* name; ///< Also its icon's.
    const char* title;
    const char* key;
    ToolGroup group;
    Qt::CursorShape cursor;
    std::unique_ptr<Tool> (*make)(const ToolContext&);

    bool insideRoom() const { return group >= ToolGroup::Cells; }
    QString actionName() const;
};

/// The current tool, and the gesture under way.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(const ToolContext& context, Camera& camera);

    static std::span<const ToolKind> kinds();
    std::string_view current() const { return m_kind->name; }
    ToolGroup group() const { return m_kind->group; }
    void choose(std::string_view name);
    /// Takes up a tool that suits what was just chosen in the palette, unless the current one does.
    void suitPalette();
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
    void paint(const OverlayPainter& overlay) const;
    void addFields(Form& form) const { m_tool->addFields(form); }

    /// False if the drag should pan the view instead.
    bool press(const Pointer& pointer);
    /// Starts a gesture that came from outside the canvas. False if it has no place here.
    bool begin(std::unique_ptr<Tool> gesture, const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// False if the right button should open the menu instead.
    bool pick(const Pointer& pointer);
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
    bool movesToAnotherRoom(const Pointer& pointer);
    /// Changes between the tools for cells and for objects when a layer of the other sort is made current.
    void followLayer();
    /// An anchor is an object, so a press on one goes into its room and selects it.
    void enterAnchorAt(const Pointer& pointer);

    ToolContext m_context;
    Camera& m_camera;
    const ToolKind* m_kind;
    std::unique_ptr<Tool> m_tool;
    Id m_followedLayer;
    bool m_dragging = false;
    bool m_enteredByThisClick = false;
    bool m_enteredByLastClick = false;
    std::optional<Vec> m_hovered;
};

} // namespace rw::editor
