#pragma once

#include "editor/viewport/viewport.h"

#include <QQuickPaintedItem>

namespace rw::editor {

inline constexpr Switch minimapSwitch{"view/minimap", true};

/// The whole scene in small, with the part that is in view. Pressing or dragging on it goes there.
class MinimapItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Viewport* viewport READ viewport WRITE setViewport REQUIRED)
    Q_PROPERTY(QColor roomColor MEMBER m_roomColor NOTIFY styleChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY styleChanged)
    Q_PROPERTY(bool useful READ isUseful NOTIFY usefulChanged)

public:
    MinimapItem();

    Viewport* viewport() const { return m_viewport; }
    void setViewport(Viewport* viewport);
    /// Whether it is switched on, and there are rooms out of view to find with it.
    bool isUseful() const;

    void paint(QPainter* painter) override;

signals:
    void styleChanged();
    void usefulChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform fromScene() const;

    QPointer<Viewport> m_viewport;
    QColor m_roomColor;
    QColor m_accent;
    QImage m_rooms; ///< Kept between frames, so that panning does not draw every room again.
};

} // namespace rw::editor
