#include "editor/features/pixels/image_item.h"

#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"

#include <QQuickWindow>

namespace rw::editor {

ImageItem::ImageItem()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

void ImageItem::setPage(ImagePage* page)
{
    m_page = page;
    if (page) {
        connect(page, &ImagePage::lookChanged, this, &ImageItem::follow);
        geometryChange(boundingRect(), boundingRect());
    }
    emit pageChanged();
}

void ImageItem::follow()
{
    setCursor(m_panFrom ? Qt::ClosedHandCursor : m_spaceHeld ? Qt::OpenHandCursor : m_page->cursor());
    update();
}

void ImageItem::paint(QPainter* painter)
{
    if (m_page && m_colors)
        m_page->paint({*painter, *m_colors});
}

void ImageItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (m_page)
        m_page->camera.setViewport({now.width(), now.height()}, window() ? window()->effectiveDevicePixelRatio() : 1);
}

PointerEvent ImageItem::pointerOf(const QSinglePointEvent& event) const
{
    const Vec screen = toVec(event.position());
    return {m_page->camera.toScene(screen), screen, event.modifiers()};
}

void ImageItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    if (!m_page || m_button != Qt::NoButton)
        return;
    m_button = event->button();
    if (m_button == Qt::MiddleButton || m_spaceHeld)
        m_panFrom = event->position();
    else
        m_page->press(pointerOf(*event), m_button == Qt::RightButton);
    follow();
}

void ImageItem::mouseMoveEvent(QMouseEvent* event)
{
    if (m_page && m_panFrom)
        m_page->camera.panBy(toVec(event->position() - *std::exchange(m_panFrom, event->position())));
    else if (m_page)
        m_page->move(pointerOf(*event));
}

void ImageItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_page || event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_panFrom.reset();
    follow();
    m_page->release();
}

void ImageItem::mouseUngrabEvent()
{
    m_button = Qt::NoButton;
    m_panFrom.reset();
    if (m_page)
        m_page->cancel();
}

void ImageItem::hoverMoveEvent(QHoverEvent* event)
{
    if (m_page && m_button == Qt::NoButton)
        m_page->move(pointerOf(*event));
}

void ImageItem::hoverLeaveEvent(QHoverEvent*)
{
    if (m_page)
        m_page->leave();
}

void ImageItem::wheelEvent(QWheelEvent* event)
{
    if (m_page)
        m_page->camera.follow(*event);
}

void ImageItem::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_page && event->key() == Qt::Key_Space);
    if (event->isAccepted() && !event->isAutoRepeat()) {
        m_spaceHeld = event->type() == QEvent::KeyPress;
        follow();
    }
}

void ImageItem::keyReleaseEvent(QKeyEvent* event)
{
    keyPressEvent(event);
}

void ImageItem::focusOutEvent(QFocusEvent* event)
{
    QQuickPaintedItem::focusOutEvent(event);
    m_spaceHeld = false;
}

} // namespace rw::editor
