#include "editor/viewport/overlay_item.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace rw::editor {

void OverlayItem::setViewport(Viewport* viewport)
{
    m_viewport = viewport;
    const auto redraw = [this] {
        m_backdrop.invalidate();
        polish();
    };
    connect(viewport, &Viewport::lookChanged, this, redraw);
    connect(this, &OverlayItem::styleChanged, this, redraw);
    connect(this, &QQuickItem::visibleChanged, this, redraw);
    connect(viewport, &Viewport::changed, this, &QQuickItem::polish);
    connect(&viewport->tools, &ToolBox::changed, this, [this] { update(); });
    connect(&viewport->chunks, &ChunkCache::imageReady, this, [this] {
        if (m_viewport->isDistant())
            polish();
    });
}

OverlayPainter OverlayItem::overlayOn(QPainter& painter)
{
    painter.setFont(m_font);
    return {painter,
            m_viewport->camera,
            {m_accent, m_link, m_danger, m_outline, m_shade, m_label, m_labelText, m_portal},
            m_drawn};
}

void OverlayItem::updatePolish()
{
    update();
    if (!m_viewport || !m_viewport->isDistant() || !isVisible()) {
        m_backdrop = {};
        return;
    }
    const double pixelRatio = window()->effectiveDevicePixelRatio();
    m_backdrop.update(m_viewport->camera, pixelRatio, [&](QPainter& painter, const Rect& area) {
        const Frame frame = m_viewport->compose(area, pixelRatio);
        painter.fillRect(boundingRect(), m_canvas);
        paintFrame(painter, frame, m_ground);
        OverlayPainter overlay = overlayOn(painter);
        overlay.scrolls = true;
        m_viewport->paintOverlays(overlay, Overlay::Kind::Scene, area);
        return frame.unfinished;
    });
    m_viewport->chunks.endFrame();
}

void OverlayItem::paint(QPainter* painter)
{
    if (!m_viewport)
        return;
    const OverlayPainter overlay = overlayOn(*painter);
    if (m_backdrop.image().isNull())
        m_viewport->paintOverlays(overlay, Overlay::Kind::Scene, m_viewport->camera.visible());
    else
        painter->drawImage(QPointF(), m_backdrop.image());
    m_viewport->paintOverlays(overlay, Overlay::Kind::Live, m_viewport->camera.visible());
    if (!m_viewport->isRunning())
        m_viewport->tools.paint(overlay);
}

} // namespace rw::editor
