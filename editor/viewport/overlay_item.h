#pragma once

#include "editor/viewport/backdrop.h"
#include "editor/viewport/viewport.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace rw::editor {

/// What is drawn over the rooms for the designer: outlines, names, links, the grid and the tool's preview.
/// From a distance it draws the rooms as well, into a backdrop.
class OverlayItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Viewport* viewport READ viewport WRITE setViewport REQUIRED)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY styleChanged)
    Q_PROPERTY(QColor canvasColor MEMBER m_canvas NOTIFY styleChanged)
    Q_PROPERTY(QColor groundColor MEMBER m_ground NOTIFY styleChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY styleChanged)
    Q_PROPERTY(QColor linkColor MEMBER m_link NOTIFY styleChanged)
    Q_PROPERTY(QColor dangerColor MEMBER m_danger NOTIFY styleChanged)
    Q_PROPERTY(QColor outlineColor MEMBER m_outline NOTIFY styleChanged)
    Q_PROPERTY(QColor shadeColor MEMBER m_shade NOTIFY styleChanged)
    Q_PROPERTY(QColor labelColor MEMBER m_label NOTIFY styleChanged)
    Q_PROPERTY(QColor labelTextColor MEMBER m_labelText NOTIFY styleChanged)
    Q_PROPERTY(QColor portalColor MEMBER m_portal NOTIFY styleChanged)

public:
    Viewport* viewport() const { return m_viewport; }
    void setViewport(Viewport* viewport);

    void paint(QPainter* painter) override;

signals:
    void styleChanged();

protected:
    void updatePolish() override;

private:
    OverlayPainter overlayOn(QPainter& painter);
    /// Whether the last picture is to be stretched, until a zoom among very many rooms comes to rest.
    bool waitsForZoom();

    QPointer<Viewport> m_viewport;
    Backdrop m_backdrop;
    Camera::Pose m_lastPose;
    QTimer m_zoomRests;
    QCache<QString, QImage> m_drawn{2000};
    QFont m_font;
    QColor m_canvas;
    QColor m_ground;
    QColor m_accent;
    QColor m_link;
    QColor m_danger;
    QColor m_outline;
    QColor m_shade;
    QColor m_label;
    QColor m_labelText;
    QColor m_portal;
};

} // namespace rw::editor
