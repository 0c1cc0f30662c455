#pragma once

#include "editor/features/view3d/gestures_3d.h"

#include <QElapsedTimer>
#include <QQuickPaintedItem>

namespace rw::editor {

class View3dPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by its feature")
    Q_PROPERTY(QString keysHint READ keysHint NOTIFY changed)

public:
    explicit View3dPage(View3d& shown);

    View3d& view;

    QString title() const override;
    QString keysHint() const;

protected:
    std::vector<Row> buttons() override;
};

/// Shows the 3D view, and passes the mouse and keys to its camera, the tools or the game.
class View3dItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::View3dPage* page READ page WRITE setPage NOTIFY noteChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY noteChanged)
    Q_PROPERTY(QString note READ note NOTIFY noteChanged)

public:
    View3dItem();

    View3dPage* page() const { return m_page; }
    void setPage(View3dPage* page);
    QString note() const { return m_note; }

    void paint(QPainter* painter) override;

signals:
    void noteChanged();

protected:
    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    double pixelRatio() const;
    bool takes(const QKeyEvent& key) const;
    void takeKey(QKeyEvent& event, bool down);
    void moveByKeys();
    void outline(QPainter& painter, std::span<const Vec3> corners) const;
    void outlineSelection(QPainter& painter) const;

    QPointer<View3dPage> m_page;
    std::optional<Gestures3d> m_gestures;
    QColor m_accent;
    QString m_note;
    Qt::MouseButton m_button = Qt::NoButton; ///< The one that began the gesture under way.
    bool m_turns = false;                    ///< That gesture turns the camera.
    QPointF m_pressedAt;
    QPointF m_lastAt;
    QSet<int> m_held;
    QTimer m_keyTimer;
    QTimer m_flickerTimer;
    QElapsedTimer m_sinceKeys;
    QElapsedTimer m_clock;
};

} // namespace rw::editor
