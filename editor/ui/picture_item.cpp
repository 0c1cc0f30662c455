#include "editor/ui/picture_item.h"

#include <QDeadlineTimer>
#include <QQuickItem>

namespace rw::editor {

PictureItem::PictureItem()
{
    m_frames.setInterval(40);
    connect(&m_frames, &QTimer::timeout, this, [this] { update(); });
    connect(this, &PictureItem::rowsChanged, this, &PictureItem::follow);
    connect(this, &PictureItem::lookChanged, this, &PictureItem::redraw);
    connect(this, &QQuickItem::visibleChanged, this, &PictureItem::redraw);
}

void PictureItem::follow()
{
    m_connections = std::make_unique<QObject>();
    if (m_rows) {
        connect(m_rows, &RowModel::rowsChanged, m_connections.get(), [this] { redraw(); });
        connect(m_rows, &QObject::destroyed, m_connections.get(), [this] {
            m_rows = nullptr;
            redraw();
        });
    }
    if (m_colors)
        connect(m_colors, &ThemeColors::changed, m_connections.get(), [this] { update(); });
    redraw();
}

void PictureItem::redraw()
{
    m_drawing = m_rows && isVisible() ? m_rows->rowAt(m_row).drawing : Drawing();
    m_drawing.moves ? m_frames.start() : m_frames.stop();
    update();
}

void PictureItem::paint(QPainter* painter)
{
    if (!m_drawing.draw || !m_colors)
        return;
    const QRectF area = m_content.isEmpty() ? boundingRect() : m_content;
    painter->setFont(m_colors->font);
    m_drawing.draw({*painter, *m_colors, QDeadlineTimer::current().deadline()},
                   {area.x(), area.y(), area.width(), area.height()});
}

} // namespace rw::editor
