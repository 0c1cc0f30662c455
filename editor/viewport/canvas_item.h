#pragma once

#include "editor/viewport/viewport.h"

#include <QQuickItem>

namespace rw::editor {

/// Draws the scene's pictures, and passes the mouse and keys to the camera, the current tool or the game.
class CanvasItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Viewport* viewport READ viewport WRITE setViewport REQUIRED)
    Q_PROPERTY(bool takesFocusOnHover MEMBER m_takesFocusOnHover NOTIFY takesFocusOnHoverChanged)
    Q_PROPERTY(QColor groundColor MEMBER m_groundColor NOTIFY groundColorChanged)

public:
    CanvasItem();

    Viewport* viewport() const { return m_viewport; }
    void setViewport(Viewport* viewport);

    /// For a key that the control with the focus had no use for. If it is the game's, the canvas takes it and the
    /// focus.
    Q_INVOKABLE bool offerKey(int key);

signals:
    void takesFocusOnHoverChanged();
    void groundColorChanged();
    void menuWanted(bool forObjects);

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverEnterEvent(QHoverEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    PointerEvent pointerOf(const QSinglePointEvent& event) const;
    void takeKey(QKeyEvent& event, bool down);
    void updateCursor();

    QPointer<Viewport> m_viewport;
    QColor m_groundColor;
    Frame m_frame;
    Qt::MouseButton m_button = Qt::NoButton; ///< The one that began the gesture under way.
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    bool m_takesFocusOnHover = true;
};

} // namespace rw::editor
