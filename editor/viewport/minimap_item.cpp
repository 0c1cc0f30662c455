#include "editor/viewport/minimap_item.h"

#include "core/render/qt_types.h"

#include <QPainter>

namespace rw::editor {

MinimapItem::MinimapItem()
{
    setAcceptedMouseButtons(Qt::LeftButton);
}

void MinimapItem::setViewport(Viewport* viewport)
{
    m_viewport = viewport;
    const auto forget = [this] {
        m_rooms = {};
        update();
    };
    connect(&viewport->view(), &SceneView::laidOut, this, forget);
    connect(this, &MinimapItem::styleChanged, this, forget);
    connect(viewport, &Viewport::changed, this, [this] {
        emit usefulChanged();
        update();
    });
}

bool MinimapItem::isUseful() const
{
    if (!m_viewport || !m_viewport->tools.context().preferences.isOn(minimapSwitch)
        || m_viewport->selection().isEditing() || m_viewport->isPlaying())
        return false;
    const Scene& scene = m_viewport->view().scene();
    return scene.rooms.size() > 1 && scene.bounds.intersected(m_viewport->camera.visible()) != scene.bounds;
}

QTransform MinimapItem::fromScene() const
{
    const Rect& bounds = m_viewport->view().scene().bounds;
    const double scale = std::min(width() / std::max(bounds.width, 1), height() / std::max(bounds.height, 1));
    return QTransform::fromTranslate(width() / 2, height() / 2)
        .scale(scale, scale)
        .translate(-bounds.centre().x, -bounds.centre().y);
}

void MinimapItem::paint(QPainter* painter)
{
    if (!m_viewport)
        return;
    const QTransform shrink = fromScene();
    const auto small = [&](const Rect& bounds) {
        const QRectF whole = shrink.mapRect(toQt(toBox(bounds)));
        return QRectF(whole.topLeft(), (whole.size() - QSizeF(1, 1)).expandedTo({1, 1}));
    };
    if (m_rooms.isNull()) {
        m_rooms = QImage(size().toSize() * 2, QImage::Format_ARGB32_Premultiplied);
        m_rooms.setDevicePixelRatio(2);
        m_rooms.fill(Qt::transparent);
        QPainter rooms(&m_rooms);
        for (const SceneRoom& room : m_viewport->view().scene().rooms)
            rooms.fillRect(small(room.bounds), m_roomColor);
    }
    painter->drawImage(boundingRect(), m_rooms);
    for (const SceneRoom* room : m_viewport->selection().rooms())
        painter->fillRect(small(room->bounds), m_accent);
    painter->setPen(m_accent);
    painter->drawRect(small(m_viewport->camera.visible()).intersected(boundingRect().adjusted(0, 0, -1, -1)));
}

void MinimapItem::mouseMoveEvent(QMouseEvent* event)
{
    m_viewport->camera.jumpTo({toVec(fromScene().inverted().map(event->position())), m_viewport->camera.zoom()});
}

} // namespace rw::editor
