#include "editor/viewport/backdrop.h"

#include "core/render/qt_types.h"

#include <QPainter>

#include <cstring>

namespace rw::editor {

void Backdrop::update(const Camera& camera, double pixelRatio, const Draw& draw)
{
    const Size size = -floored(-camera.viewport() * pixelRatio);
    if (m_image.size() != QSize(size.x, size.y) || m_image.devicePixelRatio() != pixelRatio) {
        m_image = QImage(size.x, size.y, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(pixelRatio);
        invalidate();
    }
    const Point origin = rounded(camera.toScreen(Vec{}) * pixelRatio);
    QRegion stale = m_zoom == camera.zoom() ? scroll(toQt(origin - m_origin)) : QRegion(m_image.rect());
    m_zoom = camera.zoom();
    m_origin = origin;
    if (const Rect again = std::exchange(m_unfinished, {}).intersected(camera.visible()); !again.empty()) {
        const Box pixels = Box::at(Vec(again.origin()) * m_zoom * pixelRatio, Vec(again.size()) * m_zoom * pixelRatio);
        stale += toQt(enclosing(pixels).moved(origin).grown(1)).intersected(m_image.rect());
    }

    QPainter painter(&m_image);
    for (const QRect& part : stale) {
        const Box screen = Box::at(Vec(part.x(), part.y()) / pixelRatio, Vec(part.width(), part.height()) / pixelRatio);
        painter.setClipRect(toQt(screen));
        const Rect area = enclosing(Box::between(camera.toScene(screen.origin()), camera.toScene(screen.end())));
        m_unfinished = m_unfinished.united(draw(painter, area));
    }
}

bool Backdrop::canBeStretchedFor(const Camera& camera) const
{
    return camera.zoom() != m_zoom && camera.zoom() >= m_zoom / 2.5 && camera.zoom() <= m_zoom * 4;
}

void Backdrop::paint(QPainter& painter, const Camera& camera, const QColor& around) const
{
    if (!canBeStretchedFor(camera))
        return painter.drawImage(QPointF(), m_image);
    const double perPixel = 1 / (m_zoom * m_image.devicePixelRatio());
    const QRectF target =
        camera.toScreen(Box::at(-Vec(m_origin) * perPixel, Vec(m_image.width(), m_image.height()) * perPixel));
    for (const QRect& part :
         QRegion(toQt(enclosing(Box::at({}, camera.viewport())))) - target.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(part, around);
    painter.drawImage(target, m_image);
}

QRegion Backdrop::scroll(QPoint by)
{
    const QRect kept = m_image.rect().intersected(m_image.rect().translated(by));
    for (int step = 0; step < kept.height() && !by.isNull(); ++step) {
        const int y = by.y() > 0 ? kept.bottom() - step : kept.top() + step;
        std::memmove(reinterpret_cast<QRgb*>(m_image.scanLine(y)) + kept.x(),
                     reinterpret_cast<const QRgb*>(m_image.constScanLine(y - by.y())) + kept.x() - by.x(),
                     kept.width() * sizeof(QRgb));
    }
    return QRegion(m_image.rect()) - kept;
}

} // namespace rw::editor
