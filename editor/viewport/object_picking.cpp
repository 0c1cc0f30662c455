#include "editor/viewport/object_picking.h"

#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/reshaping.h"
#include "core/edit/room_edits.h"
#include "core/model/layer_groups.h"
#include "core/render/object_shapes.h"
#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"

#include <glm/geometric.hpp>

namespace rw::editor {

Vec snapped(const ToolContext& context, Vec inLayer, Qt::KeyboardModifiers modifiers)
{
    const bool free = modifiers.testFlag(Qt::AltModifier) || !context.preferences.isOn(snapSwitch);
    const GridGeometry grid = context.selection.room()->geometry();
    if (free)
        return rounded(inLayer);
    if (grid.style.isHexagonal()) {
        std::vector<Vec> points = grid.outlineOf(grid.cellAt(inLayer));
        points.push_back(grid.centreOf(grid.cellAt(inLayer)));
        return std::ranges::min(points, {}, [inLayer](Vec point) { return glm::distance(point, inLayer); });
    }
    const Vec step = Vec(grid.groundTile()) / 2.0;
    return grid.toPicture(Vec(rounded(grid.toGround(inLayer) / step)) * step);
}

Vec onTheFloor(const ToolContext& context, Vec inLayer)
{
    const Relief relief = context.selection.room()->relief();
    return inLayer - relief.liftOf(relief.cellAt(inLayer));
}

Id objectAt(const ToolContext& context, const SceneRoom& room, Vec scene, bool evenIfLocked)
{
    const auto resolved = context.view.resolved(room);
    Id found;
    double smallest = std::numeric_limits<double>::infinity();
    for (const ResolvedLayer& layer : resolved ? resolved->layers : std::vector<ResolvedLayer>()) {
        const auto* content = layer.layer->as<ObjectLayer>();
        if (!content || !layer.look.visible || (!evenIfLocked && isLocked(*resolved->room, *layer.layer)))
            continue;
        for (const Shared<Object>& object : content->objects) {
            const Vec point = scene - Vec(room.bounds.origin()) - layer.look.offset - resolved->room->liftOf(*object);
            const SpriteSheet* sprite = spriteOf(*resolved, *object);
            const double reach = std::max(6 / context.camera.zoom(), object->shape == Shape::Point ? 5.0 : 0.0);
            const Box extent = extentOf(*object);
            const double area = object->isLine() ? 0 : extent.width * extent.height;
            // What a prefab has laid here is not the room's own to choose.
            if (area <= smallest
                && (isHit(*object, point, reach)
                    || (sprite && sprite->boxAt(object->toRoom(extent.centre())).contains(point)))
                && findObject(*resolved->room, object->id).object) {
                found = object->id;
                smallest = area;
            }
        }
    }
    return found;
}

void outlineObject(const OverlayPainter& overlay, const Object& object, Vec origin, const QColor& color, double width)
{
    QPolygonF outline;
    for (const Vec corner : object.outline())
        outline.append(toQt(overlay.camera.toScreen(origin + corner)));
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    const double radius = std::max(8.0, 5 * overlay.camera.zoom() + 2);
    if (outline.boundingRect().isNull())
        painter.drawEllipse(toQt(overlay.camera.toScreen(origin + object.position)), radius, radius);
    else if (object.isLine())
        painter.drawPolyline(outline);
    else
        painter.drawPolygon(outline);
    painter.restore();
}

void drawObjectGhost(const OverlayPainter& overlay, const ToolContext& context, const Object& object, Vec origin)
{
    const auto room = context.view.resolved(*context.selection.placed());
    origin += room->room->liftOf(object);
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setOpacity(0.75);
    painter.setTransform(QTransform::fromTranslate(origin.x, origin.y) * overlay.camera.transform(), true);
    PainterSurface surface(painter, room->assets, context.images);
    if (object.shape == Shape::Tile)
        TileArt(surface, room->tilesets, {object.tile.tileset, object.tile.key.image})
            .drawInBox(object.tile, object.localBox().moved(object.position));
    else
        drawObjectShape(painter, *room, object, colorOf(*room, object, {}), Outlines::All, context.images);
    painter.restore();
}

} // namespace rw::editor
