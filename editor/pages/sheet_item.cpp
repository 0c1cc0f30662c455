#include "editor/pages/sheet_item.h"

#include "editor/pages/page.h"

#include <QPainter>

namespace rw::editor {

SheetItem::SheetItem()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    m_clock.start();
    m_frames.setInterval(40);
    connect(&m_frames, &QTimer::timeout, this, [this] { update(); });
    connect(this, &SheetItem::lookChanged, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &SheetItem::layOut);
    connect(this, &QQuickItem::heightChanged, this, &SheetItem::layOut);
}

void SheetItem::setApp(Workspace* app)
{
    m_app = app;
    connect(&app->tabs, &Tabs::pageChanged, this, &SheetItem::layOut);
}

void SheetItem::layOut()
{
    const std::shared_ptr<Page> page = m_app ? m_app->tabs.sharedPage() : nullptr;
    if (std::exchange(m_page, page) != page)
        m_held.reset();
    m_sheet = Sheet({width(), height()});
    if (m_page)
        m_page->layOut(m_sheet);
    m_sheet.moves ? m_frames.start() : m_frames.stop();
    emit contentChanged();
    update();
}

void SheetItem::paint(QPainter* painter)
{
    if (!m_app)
        return;
    const Easel easel{*painter, m_text, m_muted, m_card, m_border, m_accent, m_danger, m_clock.elapsed()};
    painter->setFont(m_font);
    for (const Sheet::Part& part : m_sheet.parts()) {
        const Box box = part.box.moved(-rounded(toVec(m_scroll)));
        if (!box.overlaps({0, 0, width(), height()}))
            continue;
        painter->save();
        part.draw(easel, box);
        painter->restore();
    }
}

void SheetItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const Vec point = toVec(event->position() + m_scroll);
    const auto found = std::ranges::find_if(
        m_sheet.parts(), [&](const Sheet::Part& part) { return part.use && part.box.contains(point); });
    m_held = found == m_sheet.parts().end() ? std::nullopt : std::optional(*found);
    setKeepMouseGrab(m_held.has_value());
    m_start = point;
    touch(Touch::Phase::Press, *event);
}

void SheetItem::mouseMoveEvent(QMouseEvent* event)
{
    touch(Touch::Phase::Drag, *event);
}

void SheetItem::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    event->setAccepted(watch(event->position(), m_wheelAngle / QWheelEvent::DefaultDeltasPerStep));
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

bool SheetItem::watch(QPointF position, int notches)
{
    const Vec point = toVec(position + m_scroll);
    const auto found = std::ranges::find_if(
        m_sheet.parts(), [&](const Sheet::Part& part) { return part.watch && part.box.contains(point); });
    if (found == m_sheet.parts().end())
        return false;
    // Qt reports the mouse again after each frame, moved or not.
    if (std::exchange(m_watched, point) != point || notches != 0) {
        found->watch(point - found->box.origin(), notches);
        layOut();
    }
    return true;
}

void SheetItem::touch(Touch::Phase phase, const QMouseEvent& event)
{
    if (!m_held)
        return;
    // Copies, since using a part can close the page.
    const Sheet::Part part = *m_held;
    const std::shared_ptr<Page> page = m_page;
    part.use({phase, toVec(event.position() + m_scroll) - part.box.origin(), m_start - part.box.origin(),
              event.button(), event.modifiers()});
    emit m_app->tabs.pageChanged();
}

} // namespace rw::editor
