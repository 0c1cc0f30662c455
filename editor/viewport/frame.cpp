#include "editor/viewport/frame.h"

#include "core/render/qt_types.h"
#include "editor/document/scene_view.h"
#include "editor/viewport/camera.h"

namespace rw::editor {

namespace {

constexpr int coarsestLevel = 12;

} // namespace

FrameComposer::FrameComposer(ChunkCache& chunks, const Camera& camera, const Rect& area, double pixelRatio)
    : m_chunks(chunks),
      m_camera(camera),
      m_visible(area),
      m_scale(camera.zoom() * pixelRatio),
      m_level(std::clamp(static_cast<int>(std::floor(std::log2(1 / m_scale) + 1e-9)), 0, coarsestLevel))
{
}

std::vector<ShownRoom> FrameComposer::gather(const SceneView& view,
                                             const std::function<bool(const SceneRoom&)>& isShown)
{
    std::vector<ShownRoom> rooms;
    const Scene& scene = view.scene();
    for (std::size_t index = 0; index < scene.areas.size(); ++index) {
        // Tiles may reach out of their room, but seldom by more than its size, and resolving every room is slow.
        const Rect& bounds = scene.areas[index];
        if (!bounds.grown(std::max(bounds.width, bounds.height)).overlaps(m_visible))
            continue;
        const SceneRoom& placed = scene.rooms[index];
        auto room = isShown(placed) ? view.resolved(placed) : nullptr;
        if (!room)
            continue;
        if (bounds.overlaps(m_visible) && placed.grid.style.isOrthogonal())
            frame.grounds.push_back(m_camera.toScreen(toBox(bounds.intersected(m_camera.visible()))));
        rooms.push_back({&placed, std::move(room)});
    }
    return rooms;
}

void FrameComposer::addRoom(const ShownRoom& room, LayerChoice layers, Point shift)
{
    const Point origin = room.placed->bounds.origin() + shift;
    const Rect& extent = room.content->extent;
    const Rect squares = cellsUnder(extent.intersected(m_visible.moved(-origin)), Size(ChunkImageKey::side << m_level));
    for (int row = squares.y; row < squares.bottom(); ++row) {
        for (int column = squares.x; column < squares.right(); ++column) {
            const ChunkImageKey key{room.placed->room, layers, m_level, column, row, room.content->variant};
            const auto [picture, current] = m_chunks.want(key, room.content);
            if (!current)
                frame.unfinished = frame.unfinished.united(
                    key.square().intersected(extent.united(picture ? picture->area : Rect{})).moved(origin));
            if (picture)
                add(*picture, key.square(), origin);
            else if (!addCoarser(key, origin))
                addFiner(key, origin, 2);
        }
    }
}

void FrameComposer::add(const ChunkImage& picture, const Rect& square, Point origin)
{
    const Rect shown = picture.area.intersected(square);
    if (shown.empty())
        return;
    const double shrink = static_cast<double>(picture.image.width()) / picture.area.width;
    const Box source = Box::at(Vec(shown.origin() - picture.area.origin()) * shrink, Vec(shown.size()) * shrink);
    frame.sprites.push_back(
        {picture.image, toQt(source), m_camera.toScreen(toBox(shown.moved(origin))), m_scale < shrink || shrink < 1});
}

bool FrameComposer::addCoarser(const ChunkImageKey& wanted, Point origin)
{
    for (ChunkImageKey key = wanted; key.level < coarsestLevel;) {
        key = {key.room, key.layers, key.level + 1, floorDiv(key.column, 2), floorDiv(key.row, 2)};
        if (const ChunkImage* picture = m_chunks.find(key)) {
            add(*picture, wanted.square(), origin);
            return true;
        }
    }
    return false;
}

void FrameComposer::addFiner(const ChunkImageKey& wanted, Point origin, int levels)
{
    for (int quarter = 0; quarter < 4 && wanted.level > 0 && levels > 0; ++quarter) {
        const ChunkImageKey key{wanted.room, wanted.layers, wanted.level - 1, wanted.column * 2 + quarter % 2,
                                wanted.row * 2 + quarter / 2};
        if (const ChunkImage* picture = m_chunks.find(key))
            add(*picture, key.square(), origin);
        else
            addFiner(key, origin, levels - 1);
    }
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
