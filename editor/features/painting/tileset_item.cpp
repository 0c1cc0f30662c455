#include "editor/features/painting/tileset_item.h"

#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "editor/viewport/layer_grid.h"

#include <QPainter>
#include <QPainterPath>
#include <QQuickItem>

#include <numbers>

namespace rw::editor {
namespace {

constexpr int collectionCell = 56;
constexpr int largestCell = 48;

} // namespace

TilesetItem::TilesetItem()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    connect(this, &TilesetItem::lookChanged, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &TilesetItem::contentChanged);
}

void TilesetItem::setBackend(TilePalette* backend)
{
    m_backend = backend;
    connect(backend, &TilePalette::changed, this, &TilesetItem::follow);
}

void TilesetItem::zoomBy(int steps)
{
    m_zoomSteps = std::clamp(m_zoomSteps + steps, -4, 6);
    emit contentChanged();
    emit scrollWanted({});
    update();
}

void TilesetItem::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted())
        zoomBy(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
}

void TilesetItem::follow()
{
    emit contentChanged();
    update();
    const Palette& palette = m_backend->palette();
    if (std::exchange(m_shown, palette.tilesetName()) != palette.tilesetName())
        emit scrollWanted({});
    if (std::exchange(m_followed, palette.tile()) == palette.tile() || !m_followed || m_pressed
        || toQt(m_followed->tileset) != m_shown)
        return;
    if (const QRectF tile = rectOf(m_followed->key); !boundingRect().intersects(tile)) {
        const QPointF centred = m_scroll + tile.center() - boundingRect().center();
        const QSizeF slack = (contentSize() - size()).expandedTo({0, 0});
        emit scrollWanted({std::clamp(centred.x(), 0.0, slack.width()), std::clamp(centred.y(), 0.0, slack.height())});
    }
}

TilesetItem::Layout TilesetItem::layout() const
{
    const Tileset* tileset = m_backend ? m_backend->palette().tileset() : nullptr;
    if (!tileset)
        return {};
    const double zoom = std::pow(std::numbers::sqrt2, m_zoomSteps);
    const auto across = static_cast<int>(width());
    if (tileset->isCollection()) {
        const auto side = static_cast<int>(collectionCell * zoom);
        const int columns = std::max(across / side, 1);
        return {tileset, {columns, (std::ssize(tileset->tiles) + columns - 1) / columns}, Size(side)};
    }
    // Half steps keep the pixels regular: as large as fits across, but never too small to tell apart.
    const Size tile = tileset->tileSize;
    const int longer = std::max(tile.x, tile.y);
    const double fitting =
        std::floor(
            2 * std::min((across - 10.0) / std::max(tileset->gridSize().x * tile.x, 1), 1.0 * largestCell / longer))
        / 2;
    const double scale =
        longer > largestCell ? 1.0 * largestCell / longer : std::max(fitting, std::ceil(16.0 / longer));
    const Size cell = rounded(Vec(tile) * scale * zoom);
    return {tileset, tileset->gridSize(), {std::max(cell.x, 1), std::max(cell.y, 1)}};
}

std::optional<TileKey> TilesetItem::Layout::keyAt(Point cell) const
{
    if (!Rect::at({}, cells).contains(cell))
        return std::nullopt;
    if (!tileset->isCollection())
        return TileKey{.row = cell.y, .column = cell.x};
    const int index = cell.y * cells.x + cell.x;
    return index < std::ssize(tileset->tiles) ? std::optional(std::next(tileset->tiles.begin(), index)->first)
                                              : std::nullopt;
}

QSizeF TilesetItem::contentSize() const
{
    const Layout grid = layout();
    const Vec size(grid.cells * grid.cellSize);
    return {size.x, size.y};
}

QRectF TilesetItem::rectOf(const TileKey& key) const
{
    const Layout grid = layout();
    Point cell{key.column, key.row};
    if (grid.tileset && grid.tileset->isCollection()) {
        const auto index = static_cast<int>(std::distance(grid.tileset->tiles.begin(), grid.tileset->tiles.find(key)));
        cell = {index % grid.cells.x, index / grid.cells.x};
    }
    return toQt(Rect::at(cell * grid.cellSize - rounded(toVec(m_scroll)), grid.cellSize));
}

void TilesetItem::paint(QPainter* painter)
{
    const Layout grid = layout();
    if (!grid.tileset)
        return;
    const Project& project = m_backend->editor.document.project();
    const Point scroll = rounded(toVec(m_scroll));
    const Rect cells = cellsUnder(Rect::at(scroll, Size(width(), height())), grid.cellSize);
    for (int index = 0; index < cells.width * cells.height; ++index) {
        const Point cell = cells.origin() + Point(index % cells.width, index / cells.width);
        const Box box = toBox(Rect::at(cell * grid.cellSize - scroll, grid.cellSize));
        if (const std::optional<TileKey> key = grid.keyAt(cell))
            drawTileIcon(*painter, project, {grid.tileset->name, *key},
                         box.grown(grid.tileset->isCollection() ? -3 : 0), m_backend->editor.images);
    }
    QRegion chosen;
    for (const BrushCell& brushCell : m_backend->palette().tiles().legend) {
        if (brushCell.tile->tileset == grid.tileset->name && rectOf(brushCell.tile->key).intersects(boundingRect()))
            chosen += rectOf(brushCell.tile->key).toRect();
    }
    QPainterPath outline;
    outline.addRegion(chosen);
    outline = outline.simplified();
    painter->strokePath(outline, QPen(Qt::white, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter->strokePath(outline, QPen(m_accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

Point TilesetItem::cellAt(const QMouseEvent& event) const
{
    return floorDiv(floored(toVec(event.position() + m_scroll)), layout().cellSize);
}

void TilesetItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    // A drag here chooses a block; it must not scroll the view.
    setKeepMouseGrab(true);
    const Layout grid = layout();
    const std::optional<TileKey> key = grid.keyAt(cellAt(*event));
    m_pressed.reset();
    if (!key)
        return;
    const BrushCell brushCell{Tile{grid.tileset->name, *key}};
    if (event->button() == Qt::RightButton) {
        if (std::ranges::count(m_backend->palette().tiles().legend, brushCell) == 0)
            m_backend->palette().choose(Stamp::of(brushCell));
        emit menuWanted();
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return m_backend->palette().chooseAlso(brushCell);
    m_pressed = cellAt(*event);
    m_backend->palette().choose(Stamp::of(brushCell));
}

void TilesetItem::mouseMoveEvent(QMouseEvent* event)
{
    const Layout grid = layout();
    if (!m_pressed || !grid.tileset || grid.tileset->isCollection())
        return;
    const Rect cells = cellsBetween(*m_pressed, cellAt(*event)).intersected(Rect::at({}, grid.cells));
    if (const Stamp stamp = Stamp::of(grid.tileset->name, cells);
        !stamp.empty() && stamp != m_backend->palette().tiles())
        m_backend->palette().choose(stamp);
}

} // namespace rw::editor
