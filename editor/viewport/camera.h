#pragma once

#include "core/geometry/rect.h"

#include <QObject>
#include <QTransform>
#include <QVariantAnimation>

#include <optional>

class QWheelEvent;

namespace rw::editor {

/// Which part of the scene the canvas shows. "Screen" is the canvas's own pixels, from its top left.
class Camera : public QObject {
    Q_OBJECT

public:
    struct Pose {
        Vec centre{};
        double zoom = 1;
    };

    /// Fitting never comes nearer than that zoom.
    explicit Camera(double nearestFit = 4);

    const Pose& pose() const { return m_pose; }
    double zoom() const { return m_pose.zoom; }
    Vec viewport() const { return m_viewport; }
    bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    /// Whether it has been left where jumpToFit() put it.
    bool isFitted() const { return m_fitted.has_value(); }
    void setViewport(Vec size, double pixelRatio);

    Vec toScreen(Vec scene) const { return scene * m_pose.zoom + shift(); }
    Vec toScene(Vec screen) const { return (screen - shift()) / m_pose.zoom; }
    /// With its edges on device pixels, so that neighbours meet without a crack.
    QRectF toScreen(const Box& scene) const;
    QTransform transform() const;
    Rect visible() const;

    /// Zooming out stops where this has become small on the screen.
    void setExtent(const Rect& extent) { m_extent = extent; }

    void jumpTo(Pose pose);
    void glideTo(Pose pose);
    /// Changes where the glide under way will end, but not at what zoom.
    void retarget(Vec centre) { m_to.centre = centre; }
    /// Keeps the area fitted as the viewport changes, until the camera is next moved.
    void jumpToFit(const Rect& area);
    void glideToFit(const Rect& area);
    /// The largest of the usual zooms, at which pixels are even, that shows all of an area of this size.
    double evenZoomToFit(Vec size) const;

    void panBy(Vec screenPixels);
    /// Steps through the usual zooms, keeping the scene still under a point of the screen.
    void zoomBy(int steps, Vec screen);
    void scaleBy(double factor, Vec screen);
    /// Two fingers on a touchpad pan; a wheel, or either with Ctrl, zooms.
    void follow(const QWheelEvent& event);

signals:
    void changed();

private:
    Vec shift() const;
    Pose fitting(const Rect& area) const;
    Pose zoomedAbout(double zoom, Vec screen) const;
    void set(Pose pose);

    double m_nearestFit;
    Pose m_pose;
    Pose m_from;
    Pose m_to;
    Vec m_viewport{1, 1};
    double m_pixelRatio = 1;
    Rect m_extent;
    std::optional<Rect> m_fitted;
    QVariantAnimation m_glide;
    int m_wheelRemainder = 0;
};

} // namespace rw::editor
