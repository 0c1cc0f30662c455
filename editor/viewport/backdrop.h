#pragma once

#include "editor/viewport/camera.h"

#include <QImage>
#include <QPainter>

#include <functional>

namespace rw::editor {

/// One picture of the whole view, kept between frames. Panning scrolls it and draws only the strips that come into
/// view, so a frame costs the same however many rooms there are on the screen.
class Backdrop {
public:
    /// Draws an area of the scene, with the painter in the screen's pixels. Returns the part that must be drawn again
    /// because its pictures are not ready.
    using Draw = std::function<Rect(QPainter& painter, const Rect& area)>;

    bool isEmpty() const { return m_image.isNull(); }
    /// Whether the picture is of another zoom, but near enough to stand in for the camera's.
    bool canBeStretchedFor(const Camera& camera) const;
    /// Stretched, if it has not been updated for the camera's zoom.
    void paint(QPainter& painter, const Camera& camera, const QColor& around) const;
    void update(const Camera& camera, double pixelRatio, const Draw& draw);
    /// The next update draws everything.
    void invalidate() { m_zoom = 0; }
    void invalidate(const Rect& area) { m_unfinished = m_unfinished.united(area); }

private:
    /// Returns what is left uncovered.
    QRegion scroll(QPoint by);

    QImage m_image;
    double m_zoom = 0;
    Point m_origin{}; ///< Where the scene's 0,0 is in the image.
    Rect m_unfinished;
};

} // namespace rw::editor
