#include "editor/viewport/canvas_item.h"

#include "core/render/qt_types.h"

#include <QCursor>
#include <QQuickWindow>

namespace rw::editor {

CanvasItem::CanvasItem()
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    connect(this, &CanvasItem::groundColorChanged, this, &QQuickItem::update);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
}

void CanvasItem::setViewport(Viewport* viewport)
{
    m_viewport = viewport;
    viewport->item = this;
    viewport->camera.setViewport({width(), height()}, window() ? window()->effectiveDevicePixelRatio() : 1);
    connect(viewport, &Viewport::changed, this, &QQuickItem::polish);
    connect(&viewport->chunks, &ChunkCache::imageReady, this, &QQuickItem::polish);
    connect(&viewport->tools, &ToolBox::changed, this, &CanvasItem::updateCursor);
    connect(viewport, &Viewport::modeChanged, this, &CanvasItem::updateCursor);
}

bool CanvasItem::offerKey(int key)
{
    if (!isVisible() || !m_viewport->isRunning() || !m_viewport->simulation()->usesKey(key))
        return false;
    forceActiveFocus();
    m_viewport->simulation()->takeKey(key, true);
    return true;
}

void CanvasItem::updatePolish()
{
    m_frame = {};
    // Behind another tab it asks for no pictures, and so drops those that it was waiting for.
    if (m_viewport && !isVisible()) {
        m_viewport->chunks.endFrame();
    } else if (m_viewport && !m_viewport->isDistant()) {
        m_frame = m_viewport->compose(m_viewport->camera.visible(), window()->effectiveDevicePixelRatio());
        m_viewport->chunks.endFrame();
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
    if (m_viewport)
        m_viewport->camera.setViewport({now.width(), now.height()},
                                       window() ? window()->effectiveDevicePixelRatio() : 1);
}

PointerEvent CanvasItem::pointerOf(const QSinglePointEvent& event) const
{
    const Vec screen = toVec(event.position());
    return {m_viewport->camera.toScene(screen), screen, event.modifiers()};
}

bool CanvasItem::event(QEvent* event)
{
    // A game's key is the game's, whatever command it is elsewhere.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && m_viewport->isRunning() && !key->modifiers().testFlag(Qt::ControlModifier)
        && m_viewport->simulation()->usesKey(key->key())) {
        event->accept();
        return true;
    }
    const auto* pinch = event->type() == QEvent::NativeGesture ? static_cast<QNativeGestureEvent*>(event) : nullptr;
    if (!pinch || pinch->gestureType() != Qt::ZoomNativeGesture)
        return QQuickItem::event(event);
    m_viewport->camera.scaleBy(1 + pinch->value(), toVec(pinch->position()));
    return true;
}

void CanvasItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    // While the game runs, only a room that was open for painting takes the mouse.
    const bool paints = m_viewport->selection().isEditing() || m_viewport->tools.current().worksInPlay
                        || (!m_viewport->isRunning() && !m_viewport->tools.isPointer());
    if (m_button != Qt::NoButton || m_viewport->hidesMap()
        || (m_viewport->isPlaying() && !paints
            && (m_viewport->simulation()->press(pointerOf(*event).scene) || m_viewport->isRunning())))
        return;
    if (event->button() == Qt::LeftButton && !m_spaceHeld && m_viewport->pressOverlays(pointerOf(*event)))
        return;
    m_button = event->button();
    if (m_button == Qt::LeftButton && !m_spaceHeld && m_viewport->grabOverlays(pointerOf(*event)))
        return;
    if (m_button == Qt::RightButton) {
        if (!m_viewport->tools.pick(pointerOf(*event))) {
            m_button = Qt::NoButton;
            m_viewport->menuPoint = pointerOf(*event).scene;
            emit menuWanted(m_viewport->selection().isEditing() && m_viewport->tools.group() == ToolGroup::Objects);
        }
    } else if (m_button == Qt::MiddleButton || m_spaceHeld || !m_viewport->tools.press(pointerOf(*event))) {
        m_panFrom = event->position();
    }
    updateCursor();
}

void CanvasItem::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_panFrom && !m_viewport->isRunning() && !m_viewport->hidesMap())
        m_viewport->tools.doubleClick(pointerOf(*event));
}

void CanvasItem::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        m_viewport->camera.panBy(toVec(event->position() - *std::exchange(m_panFrom, event->position())));
    m_viewport->tools.move(pointerOf(*event));
}

void CanvasItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_panFrom.reset();
    m_viewport->tools.release(pointerOf(*event));
    updateCursor();
}

void CanvasItem::mouseUngrabEvent()
{
    m_button = Qt::NoButton;
    m_panFrom.reset();
    if (m_viewport)
        m_viewport->tools.cancel();
}

void CanvasItem::hoverEnterEvent(QHoverEvent* event)
{
    // Space should pan as soon as the mouse is here, but not at the cost of what is being typed in a field.
    const QQuickItem* focused = window()->activeFocusItem();
    if (m_takesFocusOnHover && focused && !focused->flags().testFlag(ItemAcceptsInputMethod))
        forceActiveFocus();
    hoverMoveEvent(event);
}

void CanvasItem::hoverMoveEvent(QHoverEvent* event)
{
    m_viewport->tools.move(pointerOf(*event));
}

void CanvasItem::hoverLeaveEvent(QHoverEvent*)
{
    if (m_viewport)
        m_viewport->tools.leave();
}

void CanvasItem::wheelEvent(QWheelEvent* event)
{
    m_viewport->camera.follow(*event);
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
        m_spaceHeld = down && !m_viewport->isRunning();
    const bool isGames = m_viewport->isRunning() && m_viewport->simulation()->usesKey(event.key());
    if (isGames)
        m_viewport->simulation()->takeKey(event.key(), down);
    event.setAccepted(isGames || event.key() == Qt::Key_Space);
    updateCursor();
}

void CanvasItem::focusOutEvent(QFocusEvent* event)
{
    QQuickItem::focusOutEvent(event);
    m_spaceHeld = false;
    if (m_viewport && m_viewport->isPlaying())
        m_viewport->simulation()->releaseKeys();
}

void CanvasItem::updateCursor()
{
    const Qt::CursorShape shape = m_viewport->isRunning() && !m_viewport->tools.current().worksInPlay ? Qt::ArrowCursor
                                  : m_panFrom   ? Qt::ClosedHandCursor
                                  : m_spaceHeld ? Qt::OpenHandCursor
                                                : m_viewport->tools.cursor();
    if (cursor().shape() != shape)
        setCursor(shape);
}

} // namespace rw::editor
