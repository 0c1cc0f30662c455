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
    connect(viewport, &Viewport::areaChanged, this, [this](const Rect& area) {
        constexpr double marks = 32; // Arrows and names reach past a room by so much of the screen.
        m_backdrop.invalidate(area.grown(static_cast<int>(marks / m_viewport->camera.zoom())));
    });
    m_zoomRests.setSingleShot(true);
    m_zoomRests.setInterval(80);
    connect(&m_zoomRests, &QTimer::timeout, this, &QQuickItem::polish);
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

bool OverlayItem::waitsForZoom()
{
    constexpr std::size_t crowd = 50; // With so many, drawing them is half of a frame's cost.
    const Camera& camera = m_viewport->camera;
    const Camera::Pose last = std::exchange(m_lastPose, camera.pose());
    if (!m_backdrop.canBeStretchedFor(camera) || m_viewport->view().scene().within(camera.visible()).size() < crowd)
        return false;
    if (last.zoom != camera.zoom())
        m_zoomRests.start();
    return m_zoomRests.isActive() && (last.zoom != camera.zoom() || last.centre == camera.pose().centre);
}

void OverlayItem::updatePolish()
{
    update();
    if (!m_viewport || !m_viewport->isDistant() || !isVisible()) {
        m_backdrop = {};
        return;
    }
    if (waitsForZoom())
        return;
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
    if (m_backdrop.isEmpty())
        m_viewport->paintOverlays(overlay, Overlay::Kind::Scene, m_viewport->camera.visible());
    else
        m_backdrop.paint(*painter, m_viewport->camera, m_canvas);
    m_viewport->paintOverlays(overlay, Overlay::Kind::Live, m_viewport->camera.visible());
    if (!m_viewport->isRunning())
        m_viewport->tools.paint(overlay);
}

} // namespace rw::editor
