#include "editor/features/play/play_frame.h"

#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "editor/api/editor_context.h"
#include "editor/features/play/placeholders.h"

#include <QPainter>

namespace rw::editor {

namespace {

using runtime::Figure;
using runtime::RoomPart;

LayerChoice choiceOf(const RoomPart& part)
{
    using enum RoomPart::Kind;
    return {part.kind == Everything     ? Pass::Everything
            : part.kind == BehindActors ? Pass::BehindActors
            : part.kind == BeforeActors ? Pass::BeforeActors
                                        : Pass::OneLayer,
            part.layer};
}

} // namespace

void PlayFrame::forget()
{
    m_rooms.clear();
    m_pictures.clear();
}

std::shared_ptr<const ResolvedRoom> PlayFrame::contentOf(const SceneRoom& placed, const runtime::State& state)
{
    const std::shared_ptr<const ResolvedRoom> source = m_editor.view.resolved(placed);
    const auto edited = state.scripts.terrain.find({placed.key, placed.room});
    const TerrainEdits edits = edited == state.scripts.terrain.end() ? TerrainEdits() : edited->second;
    Played& played = m_rooms[placed.key];
    if (!source || (played.source == source && played.edits == edits))
        return source ? played.shown : source;
    played = {edits, source,
              edits.empty() ? source
                            : std::make_shared<const ResolvedRoom>(
                                  withTerrainEdits(*source, edits, m_editor.document.resolver().terrainTypes()))};
    if (std::shared_ptr<const ResolvedRoom> still = withoutLiveTiles(m_editor.document.project(), *played.shown))
        played.shown = std::move(still);
    return played.shown;
}

QImage PlayFrame::pictureOf(const Figure& figure, const Project& project, long long time)
{
    if (figure.kind == Figure::Kind::Sprite) {
        QImage& image = m_pictures[fmt::format("sprite {} {} {} {}", figure.frame.x, figure.frame.y, figure.mirrored,
                                               figure.sprite->name)];
        if (image.isNull())
            image = frameOf(*figure.sprite, figure.frame, project.assets, m_editor.images, figure.color)
                        .transformed(QTransform::fromScale(figure.mirrored ? -1 : 1, 1));
        return image;
    }
    if (figure.kind != Figure::Kind::Tile)
        return placeholderOf(figure);
    Tile tile = figure.tile;
    tile.key = project.tileset(tile.tileset) ? tileAt(*project.tileset(tile.tileset), tile.key, time) : tile.key;
    const Size size = glm::clamp(rounded(figure.box.size()), Size(1), Size(2048));
    QImage& image = m_pictures[fmt::format("tile {} {} {} {} {} {} {}", size.x, size.y, tile.flips, tile.key.column,
                                           tile.key.row, tile.key.image, tile.tileset)];
    if (image.isNull()) {
        image = QImage(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        TileArt(project.tilesets, project.assets, {tile.tileset, tile.key.image}, white, m_editor.images)
            .drawInBox(painter, tile, Box::at({}, size));
    }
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
    const Rect& bounds = room.placed->bounds;
    const Point origin = bounds.origin() + part.shift + rounded(layer->look.offset);
    const Rect area =
        Rect::at(repeats * bounds.origin() + (1 - repeats) * origin, repeats * bounds.size() + (1 - repeats) * size)
            .intersected(camera.visible());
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
        if (auto content = placed && !places.contains(part.room) ? contentOf(*placed, game.state) : nullptr) {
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
                composer.addRoom(rooms[places[part.room]], choiceOf(part), part.shift);
        }
    };

    addParts(list.behind);
    for (const Figure& figure : list.figures) {
        const QImage image = pictureOf(figure, m_editor.document.project(), list.time);
        composer.frame.sprites.push_back({image, image.rect(), camera.toScreen(figure.box),
                                          figure.kind != Figure::Kind::Sprite && figure.kind != Figure::Kind::Tile});
    }
    addParts(list.inFront);
}

} // namespace rw::editor
