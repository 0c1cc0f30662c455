#include "editor/pages/rule_pictures.h"

#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "editor/shell/workspace.h"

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

QColor colorOf(const Workspace& app, const std::string& terrain)
{
    return toQt(app.document.resolver().terrainTypes()[terrain].color);
}

void drawCondition(const Easel& easel, const Box& cell, const Workspace& app, const Condition& condition)
{
    const Box inner = cell.grown(condition.negated ? -cell.width / 5 : 0);
    const double stripe = inner.width / static_cast<double>(std::max<std::size_t>(condition.types.size(), 1));
    if (condition.types.empty())
        easel.painter.fillRect(toQt(inner), easel.muted);
    for (std::size_t index = 0; index < condition.types.size(); ++index)
        easel.painter.fillRect(QRectF(inner.x + stripe * static_cast<double>(index), inner.y, stripe, inner.height),
                               colorOf(app, condition.types[index]));
    if (condition.types.empty() && !condition.negated && cell.width > 20)
        easel.drawText(cell, "any", easel.card);
    if (!condition.negated)
        return;
    const QRectF cross = toQt(cell.grown(-cell.width / 6));
    easel.painter.setRenderHint(QPainter::Antialiasing);
    easel.painter.setPen(QPen(easel.danger, cell.width > 20 ? 2.5 : 1.5, Qt::SolidLine, Qt::RoundCap));
    easel.painter.drawLines(
        QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
    easel.painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

int radiusOf(const Rule& rule)
{
    int radius = 1;
    for (const Condition& condition : rule.conditions)
        radius = std::max({radius, std::abs(condition.offset.x), std::abs(condition.offset.y)});
    return radius;
}

void drawPattern(const Easel& easel, const Box& box, Workspace& app, const Rule& rule, int radius)
{
    const int side = 2 * radius + 1;
    const double step = std::floor(box.width / side);
    const auto boxOf = [&](Point offset) { return Box::at(box.origin() + Vec(offset + radius) * step, Vec(step - 1)); };
    for (int index = 0; index < side * side; ++index)
        easel.painter.fillRect(toQt(boxOf(Point(index % side, index / side) - radius)), easel.border);
    for (const Condition& condition : rule.conditions)
        drawCondition(easel, boxOf(condition.offset), app, condition);
    if (step > 20)
        easel.drawFrame(boxOf({}), easel.text, 2);
}

void drawOutcome(const Easel& easel, const Box& box, Workspace& app, const RuleOutcome& outcome)
{
    Rect cells;
    for (const PlacedTile& placed : outcome.tiles)
        cells = cells.united(Rect::at(placed.offset, {1, 1}));
    const double step = std::floor(box.width / std::max({cells.width, cells.height, 1}));
    const Vec origin = box.centre() - cells.centre() * step;
    for (const auto& [offset, tile] : outcome.tiles)
        drawTileIcon(easel.painter, app.document.project(), tile, Box::at(origin + Vec(offset) * step, Vec(step)),
                     app.images);
}

void drawSample(const Easel& easel, const Box& box, Workspace& app, const RuleSet& rules, const std::string& terrain)
{
    const AutoTiler tiler(rules);
    const Rect cells = Rect::at({}, sampleCells);
    Array2D<AutoTiler::Type> types(cells.grown(tiler.reach()));
    const auto isFilled = [](Point cell) { return sampleShapes[cell.y * sampleCells.x + cell.x] == '#'; };
    CellSet::rectangle(cells).forEach([&](Point cell) { types[cell] = isFilled(cell) ? tiler.typeOf(terrain) : 0; });
    const Array2D<TileCell> tiles = tiler.tile(cells, types, cells, 0);
    const TileLayer names{.legend = tiler.legend()};
    const double step = box.width / sampleCells.x;
    easel.drawChecks(box);
    CellSet::rectangle(cells).forEach([&](Point cell) {
        const Box area = Box::at(box.origin() + Vec(cell) * step, Vec(step));
        if (isFilled(cell) && !tiler.covers(terrain))
            easel.painter.fillRect(toQt(area), colorOf(app, terrain));
        if (tiles[cell].source != 0)
            drawTileIcon(easel.painter, app.document.project(), names.tileOf(tiles[cell]), area, app.images);
    });
}

void drawLayout(const Easel& easel, const Box& box, const BlockLayout& layout, const QColor& color)
{
    const double step = box.width / layout.size().x;
    const double third = (step - 1) / 3;
    CellSet::rectangle(Rect::at({}, layout.size())).forEach([&](Point tile) {
        const Box area = Box::at(box.origin() + Vec(tile) * step, Vec(step - 1));
        easel.painter.fillRect(toQt(area), easel.border);
        CellSet::rectangle({-1, -1, 3, 3}).forEach([&](Point part) {
            if (layout.isFilled(tile, part))
                easel.painter.fillRect(toQt(Box::at(area.origin() + Vec(part + 1) * third, Vec(third))), color);
        });
    });
}

} // namespace rw::editor
