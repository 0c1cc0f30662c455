#include "editor/canvas/frame.h"

#include "core/render/qt_types.h"
#include "editor/play/play_pictures.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/engine/engine.h"

#include <QPainter>

namespace rw::editor {
namespace {

constexpr int coarsestLevel = 12;

class Composer {
public:
    Composer(Workspace& app, const Rect& area, double pixelRatio)
        : m_app(app),
          m_visible(area),
          m_scale(app.camera.zoom() * pixelRatio),
          m_level(std::clamp(static_cast<int>(std::floor(std::log2(1 / m_scale) + 1e-9)), 0, coarsestLevel))
    {
    }

    Frame frame;

    void addRoom(const SceneRoom& placed, const std::shared_ptr<const ResolvedRoom>& room, LayerChoice layers,
                 Point shift = {})
    {
        const Point origin = placed.bounds.origin() + shift;
        const Rect squares =
            cellsUnder(room->extent.intersected(m_visible.moved(-origin)), Size(PictureKey::side << m_level));
        for (int row = squares.y; row < squares.bottom(); ++row) {
            for (int column = squares.x; column < squares.right(); ++column) {
                const PictureKey key{placed.room, layers, m_level, column, row, room->variant};
                const auto [picture, current] = m_app.pictures.want(key, room);
                if (!current)
                    frame.unfinished = frame.unfinished.united(
                        key.square().intersected(room->extent.united(picture ? picture->area : Rect{})).moved(origin));
                if (picture)
                    add(*picture, key.square(), origin);
                else if (!addCoarser(key, origin))
                    addFiner(key, origin, 2);
            }
        }
    }

private:
    void add(const Picture& picture, const Rect& square, Point origin)
    {
        const Rect shown = picture.area.intersected(square);
        if (shown.empty())
            return;
        const double shrink = static_cast<double>(picture.image.width()) / picture.area.width;
        const Box source = Box::at(Vec(shown.origin() - picture.area.origin()) * shrink, Vec(shown.size()) * shrink);
        frame.sprites.push_back({picture.image, toQt(source), m_app.camera.toScreen(toBox(shown.moved(origin))),
                                 m_scale < shrink || shrink < 1});
    }

    bool addCoarser(const PictureKey& wanted, Point origin)
    {
        for (PictureKey key = wanted; key.level < coarsestLevel;) {
            key = {key.room, key.layers, key.level + 1, floorDiv(key.column, 2), floorDiv(key.row, 2)};
            if (const Picture* picture = m_app.pictures.find(key)) {
                add(*picture, wanted.square(), origin);
                return true;
            }
        }
        return false;
    }

    void addFiner(const PictureKey& wanted, Point origin, int levels)
    {
        for (int quarter = 0; quarter < 4 && wanted.level > 0 && levels > 0; ++quarter) {
            const PictureKey key{wanted.room, wanted.layers, wanted.level - 1, wanted.column * 2 + quarter % 2,
                                 wanted.row * 2 + quarter / 2};
            if (const Picture* picture = m_app.pictures.find(key))
                add(*picture, key.square(), origin);
            else
                addFiner(key, origin, levels - 1);
        }
    }

    Workspace& m_app;
    Rect m_visible;
    double m_scale;
    int m_level;
};

bool showsTerrainOverArt(const Workspace& app, const SceneRoom& placed, const ResolvedRoom& resolved)
{
    const Room& room = *resolved.room;
    const bool hidden = !room.terrainLayer().look.visible;
    const bool covered = room.layers.back()->id != room.terrainLayer().id && !app.document.project().tilesets.empty();
    const bool painting = &placed == app.view.selected() && app.view.isEditing() && app.view.layer()->as<TerrainLayer>()
                          && !app.play.isRunning();
    // Where rules draw the terrain, the art is what the designer is painting. Plain `solid` has none.
    return (hidden || covered)
           && (app.preferences.isOn(Preferences::Switch::Terrain)
               || (painting && (resolved.reach < 0 || app.palette.terrain() == solidTerrain)));
}

LayerChoice layersInEditor(const Workspace& app, const SceneRoom& placed)
{
    const bool lit =
        app.preferences.isOn(Preferences::Switch::Highlight) && app.view.isEditing() && &placed == app.view.selected();
    return lit ? LayerChoice{Pass::Highlighted, app.view.layer()->id} : LayerChoice{};
}

bool isShownInPlay(const runtime::Engine& engine, const SceneRoom& placed)
{
    const Scene& scene = engine.level().scene();
    const SceneRoom* own = scene.find(placed.key);
    return placed.depth <= engine.state().player().body.depth
           && !(own && engine.state().roomsOff.contains(static_cast<int>(own - scene.rooms.data())));
}

void addInPlay(Composer& composer, const Workspace& app, const SceneRoom& placed,
               const std::shared_ptr<const ResolvedRoom>& room, bool inFront)
{
    const auto has = [&](auto test) { return std::ranges::any_of(room->layers, test); };
    if (has([](const ResolvedLayer& layer) { return layer.look.parallax != Vec(1); })) {
        if (!inFront)
            composer.addRoom(placed, room, {Pass::OneLayer});
        for (const ResolvedLayer& layer : room->layers) {
            if (layer.look.inFront == inFront && layer.look.visible)
                composer.addRoom(
                    placed, room, {Pass::OneLayer, layer.layer->id},
                    rounded((app.camera.pose().centre - placed.bounds.centre()) * (1.0 - layer.look.parallax)));
        }
    } else if (has([](const ResolvedLayer& layer) { return layer.look.inFront; })) {
        composer.addRoom(placed, room, {inFront ? Pass::BeforeActors : Pass::BehindActors});
    } else if (!inFront) {
        composer.addRoom(placed, room, {});
    }
}

} // namespace

bool isDistant(const Workspace& app)
{
    return app.camera.zoom() < 0.5 && !app.play.isPlaying();
}

Frame composeFrame(Workspace& app, const Rect& area, double pixelRatio)
{
    const runtime::Entity* player = app.play.isPlaying() ? &app.play.engine()->state().player() : nullptr;
    std::vector<std::pair<const SceneRoom*, std::shared_ptr<const ResolvedRoom>>> rooms;
    Composer composer(app, area, pixelRatio);
    const Scene& scene = app.view.scene();
    for (std::size_t index = 0; index < scene.areas.size(); ++index) {
        // Tiles may reach out of their room, but seldom by more than its size, and resolving every room is slow.
        const Rect& bounds = scene.areas[index];
        if (!bounds.grown(std::max(bounds.width, bounds.height)).overlaps(area))
            continue;
        const SceneRoom& placed = scene.rooms[index];
        auto room = !player || isShownInPlay(*app.play.engine(), placed) ? app.view.resolved(placed) : nullptr;
        if (!room)
            continue;
        if (bounds.overlaps(area))
            composer.frame.grounds.push_back(app.camera.toScreen(toBox(bounds.intersected(app.camera.visible()))));
        rooms.emplace_back(&placed, std::move(room));
    }
    if (!player)
        std::ranges::stable_partition(rooms, [&](const auto& each) { return app.view.isGhosted(*each.first); });
    // The room that is being painted must not be hidden by one that overlaps it.
    if (app.view.isEditing() && !player)
        std::ranges::stable_partition(rooms, [&](const auto& each) { return each.first != app.view.selected(); });

    for (const auto& [placed, room] : rooms) {
        if (player)
            addInPlay(composer, app, *placed, room, false);
        else
            composer.addRoom(*placed, room, layersInEditor(app, *placed));
    }
    if (player)
        addPlaySprites(composer.frame, app);
    for (const auto& [placed, room] : rooms) {
        if (player)
            addInPlay(composer, app, *placed, room, true);
        if (showsTerrainOverArt(app, *placed, *room))
            composer.addRoom(*placed, room, {Pass::TerrainOverlay});
    }
    return std::move(composer.frame);
}

void paintFrame(QPainter& painter, const Frame& frame, const QColor& ground)
{
    for (const QRectF& rect : frame.grounds)
        painter.fillRect(rect, ground);
    for (const Sprite& sprite : frame.sprites) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, sprite.smooth);
        painter.drawImage(sprite.target, sprite.image, sprite.source);
    }
}

} // namespace rw::editor
