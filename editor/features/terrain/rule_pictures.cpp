#include "editor/features/terrain/rule_pictures.h"

#include "core/edit/grid_edits.h"
#include "core/render/compositor.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "core/resolve/resolver.h"
#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

// clang-format off
constexpr std::string_view sampleShapes = "              "
                                          " #####   #  # "
                                          " ######     # "
                                          " ##  ####   # "
                                          " ##  ######## "
                                          " #######   #  "
                                          " #######   #  "
                                          "   ###   #### "
                                          "              ";
// clang-format on

QColor colorOf(const EditorContext& editor, const std::string& terrain)
{
    return toQt(editor.document.resolver().terrainTypes()[terrain].color);
}

/// A grid for the tiles of a set. They may stand taller than their cells.
GridGeometry gridFor(const Project& project, const RuleSet& rules)
{
    GridGeometry grid{{}, project.settings->tileSize, sampleCells};
    for (const auto& [name, room] : project.rooms) {
        if (rules.lattice != Lattice::Squares && room->geometry().lattice() == rules.lattice)
            return {rules.lattice == Lattice::Diamonds ? GridStyle{Orientation::Isometric} : room->grid, room->tileSize,
                    sampleCells};
    }
    if (rules.lattice != Lattice::Squares)
        grid =
            usualGrid(rules.lattice == Lattice::Diamonds ? Orientation::Isometric : Orientation::Hexagonal, grid.tile);
    if (rules.lattice == Lattice::FlatHexagons)
        std::tie(grid.style.axis, grid.tile) = std::pair(StaggerAxis::X, Size(grid.tile.y, grid.tile.x));
    return grid;
}

void drawSampleRoom(const PaintContext& context, const Box& box, EditorContext& editor, const RuleSet& rules,
                    const std::string& terrain)
{
    const Project project = editor.document.project().with(rules);
    TerrainLayer shapes{{{terrain}, Grid<std::uint16_t>::fromRows(sampleCells, [](int y, std::span<std::uint16_t> row) {
                             for (int x = 0; x < sampleCells.x; ++x)
                                 row[x] = sampleShapes[y * sampleCells.x + x] == '#' ? 1 : 0;
                         })}};
    const Room room{.size = sampleCells,
                    .tileSize = gridFor(project, rules).tile,
                    .layers = {Layer{.content = std::move(shapes)}, Layer{.content = TileLayer{.rules = rules.name}}},
                    .grid = gridFor(project, rules).style};
    const AutoTilers tilers =
        rules.stacks ? AutoTilers() : AutoTilers{{rules.name, std::make_shared<const AutoTiler>(rules)}};
    const double scale = std::min(box.width / room.pixelSize().x, box.height / room.pixelSize().y);
    context.drawChecks(box);
    context.painter.save();
    context.painter.setClipRect(toQt(box), Qt::IntersectClip);
    context.painter.translate(toQt(box.origin()));
    context.painter.scale(scale, scale);
    drawRoom(context.painter, resolve(project, room, editor.document.resolver().terrainTypes(), tilers),
             Rect::at({}, room.pixelSize()), {Pass::Everything}, editor.images);
    context.painter.restore();
}

} // namespace

void drawCondition(const PaintContext& context, const Box& cell, const EditorContext& editor,
                   const Condition& condition)
{
    const Box inner = cell.grown(condition.negated ? -cell.width / 5 : 0);
    const double stripe = inner.width / static_cast<double>(std::max<std::size_t>(condition.types.size(), 1));
    if (condition.types.empty())
        context.painter.fillRect(toQt(inner), context.colors.muted);
    for (std::size_t index = 0; index < condition.types.size(); ++index)
        context.painter.fillRect(QRectF(inner.x + stripe * static_cast<double>(index), inner.y, stripe, inner.height),
                                 colorOf(editor, condition.types[index]));
    if (condition.types.empty() && !condition.negated && cell.width > 20)
        context.drawText(cell, Tr::tr("any"), context.colors.panel);
    if (!condition.negated)
        return;
    const QRectF cross = toQt(cell.grown(-cell.width / 6));
    context.painter.setRenderHint(QPainter::Antialiasing);
    context.painter.setPen(QPen(context.colors.danger, cell.width > 20 ? 2.5 : 1.5, Qt::SolidLine, Qt::RoundCap));
    context.painter.drawLines(
        QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
    context.painter.setRenderHint(QPainter::Antialiasing, false);
}

int radiusOf(const Rule& rule)
{
    int radius = 1;
    for (const Condition& condition : rule.conditions)
        radius = std::max({radius, std::abs(condition.offset.x), std::abs(condition.offset.y)});
    return radius;
}

Vec placeInPattern(Lattice lattice, Point offset)
{
    const Vec own(offset);
    const Vec places[] = {own, {own.x - own.y, own.x + own.y}, {own.x + own.y / 2, own.y}, {own.x, own.y + own.x / 2}};
    return places[static_cast<int>(lattice)];
}

void drawPattern(const PaintContext& context, const Box& box, EditorContext& editor, const Rule& rule, Lattice lattice)
{
    const int radius = radiusOf(rule);
    const int side = 2 * radius + 1;
    const double reach = std::max(placeInPattern(lattice, Point(radius)).x, placeInPattern(lattice, Point(radius)).y);
    const double step = std::floor(box.width / (2 * reach + 1));
    const auto boxOf = [&](Point offset) {
        return Box::at(box.origin() + (placeInPattern(lattice, offset) + reach) * step, Vec(step - 1));
    };
    for (int index = 0; index < side * side; ++index)
        context.painter.fillRect(toQt(boxOf(Point(index % side, index / side) - radius)), context.colors.border);
    for (const Condition& condition : rule.conditions)
        drawCondition(context, boxOf(condition.offset), editor, condition);
    if (step > 20)
        context.drawFrame(boxOf({}), context.colors.text, 2);
}

void drawOutcome(const PaintContext& context, const Box& box, EditorContext& editor, const RuleOutcome& outcome)
{
    Rect cells;
    for (const PlacedTile& placed : outcome.tiles)
        cells = cells.united(Rect::at(placed.offset, {1, 1}));
    const double step = std::floor(box.width / std::max({cells.width, cells.height, 1}));
    const Vec origin = box.centre() - cells.centre() * step;
    for (const auto& [offset, tile] : outcome.tiles)
        drawTileIcon(context.painter, editor.document.project(), tile, Box::at(origin + Vec(offset) * step, Vec(step)),
                     editor.images);
}

void drawSample(const PaintContext& context, const Box& box, EditorContext& editor, const RuleSet& rules,
                const std::string& terrain)
{
    if (rules.stacks || rules.lattice != Lattice::Squares)
        return drawSampleRoom(context, box, editor, rules, terrain);
    const AutoTiler tiler(rules);
    const Rect cells = Rect::at({}, sampleCells);
    Array2D<AutoTiler::Type> types(cells.grown(tiler.reach()));
    const auto isFilled = [](Point cell) { return sampleShapes[cell.y * sampleCells.x + cell.x] == '#'; };
    CellSet::rectangle(cells).forEach([&](Point cell) { types[cell] = isFilled(cell) ? tiler.typeOf(terrain) : 0; });
    const Array2D<TileCell> tiles = tiler.tile(cells, types, cells, 0);
    const TileLayer names{.legend = tiler.legend()};
    const double step = box.width / sampleCells.x;
    context.drawChecks(box);
    CellSet::rectangle(cells).forEach([&](Point cell) {
        const Box area = Box::at(box.origin() + Vec(cell) * step, Vec(step));
        if (isFilled(cell) && !tiler.covers(terrain))
            context.painter.fillRect(toQt(area), colorOf(editor, terrain));
        if (tiles[cell].source != 0)
            drawTileIcon(context.painter, editor.document.project(), names.tileOf(tiles[cell]), area, editor.images);
    });
}

void drawLayout(const PaintContext& context, const Box& box, const BlockLayout& layout, const QColor& color)
{
    const double step = box.width / layout.size().x;
    const double third = (step - 1) / 3;
    CellSet::rectangle(Rect::at({}, layout.size())).forEach([&](Point tile) {
        const Box area = Box::at(box.origin() + Vec(tile) * step, Vec(step - 1));
        context.painter.fillRect(toQt(area), context.colors.border);
        CellSet::rectangle({-1, -1, 3, 3}).forEach([&](Point part) {
            if (layout.isFilled(tile, part))
                context.painter.fillRect(toQt(Box::at(area.origin() + Vec(part + 1) * third, Vec(third))), color);
        });
    });
}

void drawLayout(const PaintContext& context, const Box& box, const HexagonLayout& layout, Lattice lattice,
                const QColor& color)
{
    const double step = box.width / layout.size.x;
    for (int index = 0; const int sides : layout.sides) {
        const Box area =
            Box::at(box.origin() + Vec(index % layout.size.x, index / layout.size.x) * step, Vec(step - 1));
        context.painter.fillRect(toQt(area), context.colors.border);
        context.painter.setPen(QPen(color, step / 4, Qt::SolidLine, Qt::RoundCap));
        context.painter.drawPoint(toQt(area.centre()));
        for (int side = 0; side < 6; ++side) {
            if ((sides >> side & 1) != 0)
                context.painter.drawLine(
                    toQt(area.centre()),
                    toQt(area.centre() + placeInPattern(lattice, sidesOf(lattice)[side]) * step * 0.36));
        }
        ++index;
    }
}

} // namespace rw::editor
