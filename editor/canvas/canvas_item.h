#pragma once

#include "editor/canvas/frame.h"
#include "editor/shell/workspace.h"

#include <QQuickItem>

namespace rw::editor {

/// Draws the scene's pictures, and passes the mouse and keys to the camera, the current tool or the game.
class CanvasItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Workspace* app READ app WRITE setApp REQUIRED)
    Q_PROPERTY(QColor groundColor MEMBER m_groundColor NOTIFY groundColorChanged)

public:
    CanvasItem();

    Workspace* app() const { return m_app; }
    void setApp(Workspace* app);

signals:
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
    Pointer pointerOf(const QSinglePointEvent& event) const;
    void takeKey(QKeyEvent& event, bool down);
    void updateCursor();

    QPointer<Workspace> m_app;
    QColor m_groundColor;
    Frame m_frame;
    Qt::MouseButton m_button = Qt::NoButton; ///< The one that began the gesture under way.
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    int m_wheelRemainder = 0;
};

} // namespace rw::editor
