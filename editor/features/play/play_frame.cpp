#include "editor/features/play/play_frame.h"

#include "core/render/gl_renderer.h"
#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "editor/api/editor_context.h"
#include "runtime-preview/presentation/figures.h"

#include <QPainter>

namespace rw::editor {

namespace {

using runtime::Figure;
using runtime::RoomPart;

Sprite coverOf(const Figure& cover, const ShownRoom& room, EditorContext& editor)
{
    const Rect area = enclosing(cover.box);
    QImage image(area.width, area.height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    PainterSurface surface(painter, room.content->assets, editor.images);
    runtime::drawCover(surface, {.box = Box::at({}, area.size()), .foot = cover.foot - Vec(area.origin())},
                       *room.content, room.placed->bounds.origin() - area.origin());
    painter.end();
    return {image, image.rect(), editor.viewport.camera.toScreen(cover.box)};
}

} // namespace

void PlayFrame::forget()
{
    m_rooms = {};
    m_pictures.clear();
}

QImage PlayFrame::pictureOf(const Figure& figure, const Project& project, long long time)
{
    const Texture texture = textureOf(figure, project, time);
    QImage& image = m_pictures[texture.key];
    if (image.isNull())
        image = imageOf(texture, m_editor.images);
    return image;
}

void PlayFrame::addPattern(Frame& frame, const ShownRoom& room, const RoomPart& part)
{
    constexpr int leastSide = 256;
    const auto layer =
        std::ranges::find(room.content->layers, part.layer, [](const ResolvedLayer& each) { return each.layer->id; });
    const auto* content = layer == room.content->layers.end() ? nullptr : layer->layer->as<ImageLayer>();
    const QImage one =
        content ? m_editor.images.image(room.content->assets, content->file, {content->transparent, layer->look.tint})
                : QImage();
    if (one.isNull())
        return;
    // A small image is repeated within one picture, so that the canvas has few to draw.
    const Point repeats(content->repeatX, content->repeatY);
    const Size size = Size(one.width(), one.height()) * (1 + repeats * leastSide / Size(one.width(), one.height()));
    QImage& picture =
        m_pictures[fmt::format("pattern {} {} {} {}", one.cacheKey(), layer->look.opacity, size.x, size.y)];
    if (picture.isNull()) {
        picture = QImage(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(layer->look.opacity);
        painter.fillRect(picture.rect(), QBrush(one));
    }
    const Camera& camera = m_editor.viewport.camera;
    const auto [origin, filled] = placingOf(part, room.placed->bounds, *layer, size);
    const Rect area = filled.intersected(camera.visible());
    const Point first = origin + floorDiv(area.origin() - origin, size) * size;
    for (int y = first.y; !area.empty() && y < area.bottom(); y += size.y) {
        for (int x = first.x; x < area.right(); x += size.x) {
            const Rect piece = Rect::at({x, y}, size).intersected(area);
            frame.sprites.push_back({picture, toQt(toBox(piece.moved({-x, -y}))), camera.toScreen(toBox(piece))});
        }
    }
}

void PlayFrame::compose(FrameComposer& composer, const runtime::Game& game, double blend)
{
    const Camera& camera = m_editor.viewport.camera;
    const Vec view = camera.viewport() / camera.zoom();
    const runtime::DrawList list = runtime::drawListOf(game, Box::at(camera.pose().centre - view / 2.0, view), blend);

    std::vector<ShownRoom> rooms;
    std::map<int, std::size_t> places;
    for (const RoomPart& part : list.behind) {
        const SceneRoom* placed = m_editor.view.scene().find(game.level->scene().rooms[part.room].key);
        if (auto content = placed && !places.contains(part.room)
                               ? m_rooms.of(m_editor.document.resolver(), m_editor.view.scene(), *placed, game.state)
                               : nullptr) {
            places[part.room] = rooms.size();
            rooms.push_back({placed, std::move(content)});
        }
    }
    m_animator.animate(rooms, list.time);
    const auto addParts = [&](const std::vector<RoomPart>& parts) {
        for (const RoomPart& part : parts) {
            if (places.contains(part.room) && part.kind == RoomPart::Kind::Pattern)
                addPattern(composer.frame, rooms[places[part.room]], part);
            else if (places.contains(part.room))
                composer.addRoom(rooms[places[part.room]], layersOf(part), part.shift);
        }
    };

    addParts(list.behind);
    for (const Figure& figure : list.figures) {
        if (figure.kind == Figure::Kind::Cover) {
            if (places.contains(figure.room))
                composer.frame.sprites.push_back(coverOf(figure, rooms[places[figure.room]], m_editor));
            continue;
        }
        QImage image = pictureOf(figure, m_editor.document.project(), list.time);
        if (figure.opacity < 1) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(image.rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(figure.opacity)));
        }
        composer.frame.sprites.push_back({image, image.rect(), camera.toScreen(figure.box),
                                          figure.kind != Figure::Kind::Sprite && figure.kind != Figure::Kind::Tile});
    }
    addParts(list.inFront);
}

} // namespace rw::editor
