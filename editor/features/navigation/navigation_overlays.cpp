#include "core/render/qt_types.h"
#include "editor/features/navigation/navigation_parts.h"
#include "editor/viewport/layer_grid.h"

#include <numbers>

namespace rw::editor {

namespace {

/// What play takes tiles' collision shapes for: whole cells, slopes, and lines along sides.
void drawTileWalls(const OverlayPainter& overlay, const Ground& ground, const Rect& area)
{
    const QColor color(255, 170, 64);
    overlay.painter.setPen(Qt::NoPen);
    overlay.painter.setBrush(QColor(color.red(), color.green(), color.blue(), 90));
    ground.content->tileWalls.forEachIn(ground.cellsIn(area), [&](Point cell, std::uint8_t) {
        const QRectF box = overlay.camera.toScreen(toBox(ground.areaOf(cell)));
        const TerrainShape shape = ground.content->shapeAt(cell);
        QPolygonF corners{box.bottomLeft(), box.bottomRight()};
        for (const auto& [side, corner] : {std::pair(Side::Right, box.topRight()), {Side::Left, box.topLeft()}}) {
            if (fillsSide(shape, side))
                corners.append(corner);
        }
        overlay.painter.drawPolygon(corners);
    });
    ground.content->fences.forEachIn(ground.cellsIn(area), [&](Point cell, std::uint8_t sides) {
        const Box box = toBox(ground.areaOf(cell));
        if ((sides & flagOf(Side::Top)) != 0)
            overlay.line(box.origin(), {box.right(), box.y}, color, 2);
        if ((sides & flagOf(Side::Left)) != 0)
            overlay.line(box.origin(), {box.x, box.bottom()}, color, 2);
    });
}

void drawSlantedNavmask(const OverlayPainter& overlay, const Navmask& mask, const LayerGrid& grid, const Rect& area,
                        const QColor& color, double width)
{
    const Rect cells =
        grid.geometry().cellsUnder(grid.relief.liftedInto(area.moved(-grid.origin))).intersected(grid.cells);
    if (cells.empty())
        return;
    const Array2D<std::uint8_t> flags = mask.flagsIn(cells);
    CellSet::rectangle(cells).forEach([&](Point cell) {
        const std::vector<Vec> corners = flags[cell] == 0 ? std::vector<Vec>() : grid.relief.outlineOf(cell);
        for (std::size_t side = 0; side < corners.size(); ++side) {
            if ((flags[cell] >> side & 1) != 0)
                overlay.line(Vec(grid.origin) + corners[side], Vec(grid.origin) + corners[(side + 1) % corners.size()],
                             color, width);
        }
    });
}

} // namespace

void drawNavmask(const OverlayPainter& overlay, const SceneView& view, const Resolver& resolver, const Rect& area,
                 std::optional<EdgeMode> edges)
{
    for (const SceneRoom* placed : view.scene().within(area)) {
        const Room* room = resolver.project().room(placed->room);
        const double side = room ? std::min(room->tileSize.x, room->tileSize.y) * overlay.camera.zoom() : 0;
        if (side < 4 || view.isGhosted(*placed))
            continue;
        const Navmask mask(resolver, view.scene(), *placed, edges);
        const double width = side < 12 ? 1 : side < 40 ? 2 : 3;
        const QColor color(64, 255, 218);
        if (!room->grid.isOrthogonal()) {
            drawSlantedNavmask(overlay, mask, gridOf(*placed, *room), area, color, width);
            continue;
        }
        drawTileWalls(overlay, mask.ground(), area);
        const Array2D<std::uint8_t> flags = mask.flagsIn(mask.ground().cellsIn(area));
        for (int index = 0; index < std::ssize(flags.cells); ++index) {
            const std::uint8_t own = flags.cells[index];
            if (own == 0)
                continue;
            const QRectF box = overlay.camera.toScreen(toBox(
                mask.ground().areaOf(flags.area.origin() + Point(index % flags.area.width, index / flags.area.width))));
            for (const Side each : allSides) {
                if ((own & flagOf(each)) != 0)
                    overlay.painter.fillRect(
                        axisAcross(each) == 0
                            ? QRectF(each == Side::Left ? box.x() : box.right() - width, box.y(), width, box.height())
                            : QRectF(box.x(), each == Side::Top ? box.y() : box.bottom() - width, box.width(), width),
                        color);
            }
        }
    }
}

void drawSight(const OverlayPainter& overlay, const NavGrid& ways, const SceneRoom& placed, const NavCell& eye,
               Vec point, double reach, QColor color)
{
    constexpr int rays = 720;
    const Vec lift = ways.rooms()[eye.room].content->room->relief().liftOf(eye.cell);
    const Vec from = placed.toGround(point - lift);
    QPolygonF seen;
    for (int ray = 0; ray < rays; ++ray) {
        const double angle = (ray + 0.5) * 2 * std::numbers::pi / rays;
        const Vec heading(std::cos(angle), std::sin(angle));
        const std::optional<NavGrid::Hit> hit = ways.firstHit(eye.room, from, from + heading * reach);
        seen.append(
            toQt(overlay.camera.toScreen(lift + placed.toScene(from + heading * (hit ? hit->distance : reach)))));
    }
    color.setAlpha(80);
    overlay.painter.setPen(Qt::NoPen);
    overlay.painter.setBrush(color);
    overlay.painter.drawPolygon(seen);
}

} // namespace rw::editor
