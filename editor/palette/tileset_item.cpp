#include "editor/palette/tileset_item.h"

#include "core/render/qt_types.h"
#include "core/render/tile_art.h"

#include <QPainter>

namespace rw::editor {
namespace {

constexpr int collectionCell = 56;
constexpr int largestCell = 48;

} // namespace

TilesetItem::TilesetItem()
{
    setAcceptedMouseButtons(Qt::LeftButton);
    connect(this, &TilesetItem::lookChanged, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &TilesetItem::contentChanged);
}

void TilesetItem::setApp(Workspace* app)
{
    m_app = app;
    connect(&app->palette, &Palette::changed, this, &TilesetItem::follow);
}

void TilesetItem::follow()
{
    emit contentChanged();
    update();
    const Palette& palette = m_app->palette;
    if (std::exchange(m_shown, palette.tilesetName()) != palette.tilesetName())
        emit scrollWanted({});
    if (std::exchange(m_followed, palette.tile()) == palette.tile() || !m_followed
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
    const Tileset* tileset = m_app ? m_app->palette.tileset() : nullptr;
    if (!tileset)
        return {};
    const auto across = static_cast<int>(width());
    if (tileset->isCollection()) {
        const int columns = std::max(across / collectionCell, 1);
        return {tileset, {columns, (std::ssize(tileset->tiles) + columns - 1) / columns}, Size(collectionCell)};
    }
    // Whole multiples keep the pixels even: as large as fits across, but never too small to tell apart.
    const Size tile = tileset->tileSize;
    const int longer = std::max(tile.x, tile.y);
    const int fitting = std::min(across / std::max(tileset->gridSize().x * tile.x, 1), largestCell / longer);
    const double scale = longer > largestCell ? 1.0 * largestCell / longer : std::max(fitting, (15 + longer) / longer);
    const Size cell = rounded(Vec(tile) * scale);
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
    const Project& project = m_app->document.project();
    const Point scroll = rounded(toVec(m_scroll));
    const Rect cells = cellsUnder(Rect::at(scroll, Size(width(), height())), grid.cellSize);
    std::optional<TileArt> art;
    for (int index = 0; index < cells.width * cells.height; ++index) {
        const Point cell = cells.origin() + Point(index % cells.width, index / cells.width);
        const std::optional<TileKey> key = grid.keyAt(cell);
        if (!key)
            continue;
        Box box = toBox(Rect::at(cell * grid.cellSize - scroll, grid.cellSize));
        if (!art || grid.tileset->isCollection())
            art.emplace(project.tilesets, project.assets, TileSource{grid.tileset->name, key->image}, white,
                        m_app->images);
        const Vec natural(grid.tileset->pictureOf(*key)->region.size());
        if (grid.tileset->isCollection()) {
            const Vec size = natural * ((collectionCell - 6) / std::max({natural.x, natural.y, 1.0}));
            box = Box::at(box.centre() - size / 2.0, size);
        }
        painter->setRenderHint(QPainter::SmoothPixmapTransform, box.width < natural.x);
        // The tileset's drawing offset is for rooms; here each tile belongs in its own square.
        const Vec offset = natural.x > 0 ? Vec(grid.tileset->offset) * box.width / natural.x : Vec{};
        art->drawInBox(*painter, {grid.tileset->name, *key}, box.moved(-offset));
    }
    if (const std::optional<Tile>& chosen = m_app->palette.tile(); chosen && chosen->tileset == grid.tileset->name) {
        painter->setPen(QPen(Qt::white, 1));
        painter->drawRect(rectOf(chosen->key).adjusted(0, 0, -1, -1));
        painter->setPen(QPen(m_accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(rectOf(chosen->key).adjusted(-1, -1, 1, 1));
    }
}

void TilesetItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const Layout grid = layout();
    if (const std::optional<TileKey> key =
            grid.keyAt(floorDiv(floored(toVec(event->position() + m_scroll)), grid.cellSize)))
        m_app->palette.chooseTile({grid.tileset->name, *key});
}

} // namespace rw::editor
