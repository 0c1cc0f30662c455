#include "editor/canvas/canvas_item.h"

#include "core/render/qt_types.h"
#include "editor/issues/issue_views.h"

#include <QCursor>
#include <QQuickWindow>

namespace rw::editor {

CanvasItem::CanvasItem()
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    connect(this, &CanvasItem::groundColorChanged, this, &QQuickItem::update);
}

void CanvasItem::setApp(Workspace* app)
{
    m_app = app;
    app->issues.takeScreenshot = [this] {
        constexpr int widest = 960;
        const double ratio = window()->effectiveDevicePixelRatio();
        const QRectF area = mapRectToScene(boundingRect());
        const QImage shot = window()->grabWindow().copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
        return encodePng(shot.width() > widest ? shot.scaledToWidth(widest, Qt::SmoothTransformation) : shot);
    };
    connect(app, &Workspace::canvasChanged, this, &QQuickItem::polish);
    connect(&app->pictures, &PictureCache::pictureReady, this, &QQuickItem::polish);
    connect(&app->tools, &ToolBox::changed, this, &CanvasItem::updateCursor);
    connect(&app->play, &PlaySession::playingChanged, this, [this] {
        forceActiveFocus();
        updateCursor();
    });
}

void CanvasItem::updatePolish()
{
    m_frame = {};
    if (m_app && !isDistant(*m_app)) {
        m_frame = composeFrame(*m_app, m_app->camera.visible(), window()->effectiveDevicePixelRatio());
        m_app->pictures.endFrame();
    }
    update();
}

QSGNode* CanvasItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData*)
{
    return updateNodes(old, *window(), m_frame, m_groundColor);
}

void CanvasItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (m_app)
        m_app->camera.setViewport({now.width(), now.height()}, window() ? window()->effectiveDevicePixelRatio() : 1);
}

Pointer CanvasItem::pointerOf(const QSinglePointEvent& event) const
{
    const Vec screen = toVec(event.position());
    return {m_app->camera.toScene(screen), screen, event.modifiers()};
}

bool CanvasItem::event(QEvent* event)
{
    const auto* pinch = event->type() == QEvent::NativeGesture ? static_cast<QNativeGestureEvent*>(event) : nullptr;
    if (!pinch || pinch->gestureType() != Qt::ZoomNativeGesture)
        return QQuickItem::event(event);
    m_app->camera.scaleBy(1 + pinch->value(), toVec(pinch->position()));
    return true;
}

void CanvasItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    // While the game runs, only a room that was open for painting takes the mouse.
    const bool paints = m_app->view.isEditing() || (m_app->play.isPaused() && m_app->tools.current() != "select");
    if (m_button != Qt::NoButton
        || (m_app->play.isPlaying() && !paints
            && (m_app->play.selectActorAt(pointerOf(*event).scene) || m_app->play.isRunning())))
        return;
    if (event->button() == Qt::LeftButton && !m_spaceHeld && m_app->tools.current() == "select"
        && pressIssuePin(*m_app, pointerOf(*event).screen))
        return;
    m_button = event->button();
    if (m_button == Qt::RightButton) {
        if (!m_app->tools.pick(pointerOf(*event))) {
            m_button = Qt::NoButton;
            m_app->issues.menuPoint = pointerOf(*event).scene;
            emit menuWanted(m_app->view.isEditing() && m_app->tools.group() == ToolGroup::Objects);
        }
    } else if (m_button == Qt::MiddleButton || m_spaceHeld || !m_app->tools.press(pointerOf(*event))) {
        m_panFrom = event->position();
    }
    updateCursor();
}

void CanvasItem::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_panFrom && !m_app->play.isRunning())
        m_app->tools.doubleClick(pointerOf(*event));
}

void CanvasItem::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        m_app->camera.panBy(toVec(event->position() - *std::exchange(m_panFrom, event->position())));
    m_app->tools.move(pointerOf(*event));
}

void CanvasItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_panFrom.reset();
    m_app->tools.release(pointerOf(*event));
    updateCursor();
}

void CanvasItem::mouseUngrabEvent()
{
    m_button = Qt::NoButton;
    m_panFrom.reset();
    if (m_app)
        m_app->tools.cancel();
}

void CanvasItem::hoverEnterEvent(QHoverEvent* event)
{
    // Space should pan as soon as the mouse is here, but not at the cost of what is being typed in a field.
    const QQuickItem* focused = window()->activeFocusItem();
    if (focused && !focused->flags().testFlag(ItemAcceptsInputMethod))
        forceActiveFocus();
    hoverMoveEvent(event);
}

void CanvasItem::hoverMoveEvent(QHoverEvent* event)
{
    m_app->tools.move(pointerOf(*event));
}

void CanvasItem::hoverLeaveEvent(QHoverEvent*)
{
    if (m_app)
        m_app->tools.leave();
}

void CanvasItem::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan; a wheel, or either with Ctrl, zooms.
    const bool touchpad = event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull();
    if (touchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        return m_app->camera.panBy(toVec(event->pixelDelta()));
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        m_app->camera.zoomBy(steps, toVec(event->position()));
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void CanvasItem::keyPressEvent(QKeyEvent* event)
{
    takeKey(*event, true);
}

void CanvasItem::keyReleaseEvent(QKeyEvent* event)
{
    takeKey(*event, false);
}

void CanvasItem::takeKey(QKeyEvent& event, bool down)
{
    if (event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_Space)
        m_spaceHeld = down && !m_app->play.isRunning();
    event.setAccepted((m_app->play.isRunning() && m_app->play.keys.take(event.key(), down))
                      || event.key() == Qt::Key_Space);
    updateCursor();
}

void CanvasItem::focusOutEvent(QFocusEvent* event)
{
    QQuickItem::focusOutEvent(event);
    m_spaceHeld = false;
    if (m_app)
        m_app->play.keys.release();
}

void CanvasItem::updateCursor()
{
    const Qt::CursorShape shape = m_app->play.isRunning() ? Qt::ArrowCursor
                                  : m_panFrom             ? Qt::ClosedHandCursor
                                  : m_spaceHeld           ? Qt::OpenHandCursor
                                                          : m_app->tools.cursor();
    if (cursor().shape() != shape)
        setCursor(shape);
}

} // namespace rw::editor
