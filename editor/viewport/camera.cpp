#include "editor/viewport/camera.h"

#include "core/base/limits.h"
#include "core/render/qt_types.h"

#include <QWheelEvent>
#include <glm/common.hpp>

namespace rw::editor {
namespace {

constexpr double zooms[] = {1.0 / 1024, 1.0 / 512, 1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32, 1.0 / 24,
                            1.0 / 16,   1.0 / 12,  0.125,     1.0 / 6,   0.25,     1.0 / 3,  0.5,
                            0.75,       1,         1.5,       2,         3,        4,        6,
                            8,          12,        16,        24,        32};
constexpr double fitMargin = 32;

double clampedZoom(double zoom)
{
    return std::clamp(zoom, zooms[0], zooms[std::size(zooms) - 1]);
}

} // namespace

Camera::Camera(double nearestFit) : m_nearestFit(nearestFit)
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(140);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        // Blending the size of the view, not the zoom, keeps the point that is being zoomed about still.
        const double done = value.toDouble();
        set(done == 1
                ? m_to
                : Pose{glm::mix(m_from.centre, m_to.centre, done), 1 / glm::mix(1 / m_from.zoom, 1 / m_to.zoom, done)});
    });
}

void Camera::setViewport(Vec size, double pixelRatio)
{
    m_viewport = glm::max(size, Vec(1));
    m_pixelRatio = pixelRatio;
    set(m_fitted ? fitting(*m_fitted) : m_pose);
}

Vec Camera::shift() const
{
    return glm::round((m_viewport / 2.0 - m_pose.centre * m_pose.zoom) * m_pixelRatio) / m_pixelRatio;
}

QRectF Camera::toScreen(const Box& scene) const
{
    const auto snapped = [this](Vec point) { return glm::floor(toScreen(point) * m_pixelRatio + 0.5) / m_pixelRatio; };
    return toQt(Box::between(snapped(scene.origin()), snapped(scene.end())));
}

QTransform Camera::transform() const
{
    return {m_pose.zoom, 0, 0, m_pose.zoom, shift().x, shift().y};
}

Rect Camera::visible() const
{
    return enclosing(Box::between(toScene({0, 0}), toScene(m_viewport)));
}

void Camera::jumpTo(Pose pose)
{
    m_glide.stop();
    m_fitted.reset();
    set(pose);
}

void Camera::glideTo(Pose pose)
{
    jumpTo(m_pose);
    m_from = m_pose;
    m_to = pose;
    m_glide.start();
}

void Camera::jumpToFit(const Rect& area)
{
    jumpTo(fitting(area));
    m_fitted = area;
}

void Camera::glideToFit(const Rect& area)
{
    glideTo(fitting(area));
}

double Camera::evenZoomToFit(Vec size) const
{
    const double fit = fitting(Rect::at({}, rounded(size))).zoom;
    return fit >= 1 ? std::floor(fit * m_pixelRatio) / m_pixelRatio : fit;
}

Camera::Pose Camera::fitting(const Rect& area) const
{
    if (area.empty())
        return {{}, 1};
    const Vec scale = glm::max(m_viewport - 2 * fitMargin, Vec(1)) / Vec(area.size());
    const double fit = std::min({scale.x, scale.y, m_nearestFit});
    return {area.centre(), clampedZoom(fit >= 2 ? std::floor(fit) : fit)};
}

void Camera::panBy(Vec screenPixels)
{
    jumpTo({m_pose.centre - screenPixels / m_pose.zoom, m_pose.zoom});
}

Camera::Pose Camera::zoomedAbout(double zoom, Vec screen) const
{
    zoom = std::max(zoom, std::min({m_pose.zoom, 0.25, fitting(m_extent).zoom / 8}));
    const Vec fromCentre = screen - m_viewport / 2.0;
    return {m_pose.centre + fromCentre / m_pose.zoom - fromCentre / zoom, zoom};
}

void Camera::zoomBy(int steps, Vec screen)
{
    const double from = isGliding() ? m_to.zoom : m_pose.zoom;
    const std::ptrdiff_t index = steps > 0 ? std::ranges::upper_bound(zooms, from * 1.05) - zooms + steps - 1
                                           : std::ranges::lower_bound(zooms, from / 1.05) - zooms + steps;
    glideTo(zoomedAbout(zooms[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(zooms) - 1)], screen));
}

void Camera::scaleBy(double factor, Vec screen)
{
    jumpTo(zoomedAbout(clampedZoom(m_pose.zoom * factor), screen));
}

void Camera::set(Pose pose)
{
    constexpr double far = 2.0 * limits::coordinate;
    m_pose = {glm::clamp(pose.centre, -far, far), clampedZoom(pose.zoom)};
    emit changed();
}

void Camera::follow(const QWheelEvent& event)
{
    const bool touchpad = event.deviceType() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull();
    if (touchpad && !event.modifiers().testFlag(Qt::ControlModifier))
        return panBy(toVec(event.pixelDelta()));
    m_wheelRemainder += event.angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps, toVec(event.position()));
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace rw::editor
