#pragma once

#include "editor/features/view3d/view_3d.h"

namespace rw::editor {

/// What the left button does in the 3D view. The selecting tools pick objects and cells there; any other tool is given
/// the point of the map that is under the face.
class Gestures3d {
public:
    explicit Gestures3d(View3d& view) : m_view(view), m_editor(view.editor()) {}

    // Points are in the picture's pixels.
    void hover(Vec point, Qt::KeyboardModifiers modifiers);
    void leave();
    void press(Vec point, Qt::KeyboardModifiers modifiers);
    void drag(Vec point, Qt::KeyboardModifiers modifiers);
    void release(Vec point, Qt::KeyboardModifiers modifiers);
    void cancel();
    /// The right button, where it has not turned the camera.
    void pickUp(Vec point);

    const std::optional<Hit3d>& hovered() const { return m_hovered; }

private:
    enum class Gesture { None, Tool, Cells, Objects };

    bool selects() const;
    std::optional<Hit3d> hitAt(const Frame3d& frame, Vec point) const;
    Vec onTheMap(const Hit3d& hit) const;
    void selectObject(Id id, Qt::KeyboardModifiers modifiers);
    void selectCellsTo(Vec inScene);
    void moveObjects(Vec point, Qt::KeyboardModifiers modifiers);

    View3d& m_view;
    EditorContext& m_editor;
    std::optional<Hit3d> m_hovered;

    Gesture m_gesture = Gesture::None;
    /// As it was at the press. Otherwise a stroke would climb the wall that it paints, or dig on through what it
    /// erases.
    Frame3d m_pressed;
    Hit3d m_first;
    Vec m_from{};
    Vec m_last{}; ///< In the scene.
    bool m_hasMoved = false;
};

} // namespace rw::editor
