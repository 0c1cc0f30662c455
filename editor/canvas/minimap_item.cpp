#include "editor/canvas/minimap_item.h"

#include "core/render/qt_types.h"

#include <QPainter>

namespace rw::editor {

MinimapItem::MinimapItem()
{
    setAcceptedMouseButtons(Qt::LeftButton);
}

void MinimapItem::setApp(Workspace* app)
{
    m_app = app;
    const auto forget = [this] {
        m_rooms = {};
        update();
    };
    connect(&app->view, &SceneView::sceneChanged, this, forget);
    connect(this, &MinimapItem::styleChanged, this, forget);
    connect(app, &Workspace::canvasChanged, this, [this] {
        emit usefulChanged();
        update();
    });
}

bool MinimapItem::isUseful() const
{
    if (!m_app || !m_app->preferences.isOn(Preferences::Switch::Minimap) || !m_app->isDesigning()
        || m_app->view.isEditing() || m_app->play.isPlaying())
        return false;
    const Scene& scene = m_app->view.scene();
    return scene.rooms.size() > 1 && scene.bounds.intersected(m_app->camera.visible()) != scene.bounds;
}

QTransform MinimapItem::fromScene() const
{
    const Rect& bounds = m_app->view.scene().bounds;
    const double scale = std::min(width() / std::max(bounds.width, 1), height() / std::max(bounds.height, 1));
    return QTransform::fromTranslate(width() / 2, height() / 2)
        .scale(scale, scale)
        .translate(-bounds.centre().x, -bounds.centre().y);
}

void MinimapItem::paint(QPainter* painter)
{
    if (!m_app)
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
        for (const SceneRoom& room : m_app->view.scene().rooms)
            rooms.fillRect(small(room.bounds), m_roomColor);
    }
    painter->drawImage(boundingRect(), m_rooms);
    for (const SceneRoom* room : m_app->view.selection())
        painter->fillRect(small(room->bounds), m_accent);
    painter->setPen(m_accent);
    painter->drawRect(small(m_app->camera.visible()).intersected(boundingRect().adjusted(0, 0, -1, -1)));
}

void MinimapItem::mouseMoveEvent(QMouseEvent* event)
{
    m_app->camera.jumpTo({toVec(fromScene().inverted().map(event->position())), m_app->camera.zoom()});
}

} // namespace rw::editor
