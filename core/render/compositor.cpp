#include "core/render/compositor.h"

#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "core/render/terrain_shapes.h"
#include "core/render/tile_art.h"
#include "core/resolve/auto_tiles.h"

#include <QPainter>

namespace rw {
namespace {

/// One layer being drawn. The painter and the area are in the layer's own pixels, its offset applied.
struct LayerDrawing {
    QPainter& painter;
    const ResolvedRoom& room;
    const ResolvedLayer& layer;
    Rect area;
    ImageLibrary& images;
    int level = 0;             ///< Of the picture that this is for.
    bool plainTerrain = false; ///< In colours, whatever art it has.

    TileArt artOf(const TileSource& source) const
    {
        return {room.tilesets, room.assets, source, layer.look.tint, images, room.time};
    }
    Rect cellsNear(int margin) const { return cellsUnder(area.grown(margin), layer.cellSize).intersected(layer.cells); }

    /// Whether a cell is no more than a pixel of the picture, so that its mean colour is all that can be seen.
    bool isDistant() const { return std::max(layer.cellSize.x, layer.cellSize.y) <= 1 << level && level > 0; }

    /// Draws one pixel for each of the cells. `fill` is given each row of them.
    template <class Fill>
    void drawAsPixels(const Rect& cells, Fill fill) const
    {
        QImage image(cells.width, cells.height, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < cells.height; ++y)
            fill(cells.y + y, std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), cells.width));
        painter.drawImage(toQt(Rect::at(cells.origin() * layer.cellSize, cells.size() * layer.cellSize)), image);
    }

    /// Marks the cells that have a tile over this layer, painted or put by a rule.
    Array2D<std::uint8_t> cellsWithTiles(const Rect& cells) const
    {
        Array2D<std::uint8_t> marks(cells);
        for (const ResolvedLayer& other : std::span(&layer + 1, room.layers.data() + room.layers.size())) {
            const auto* tiles = other.layer->as<TileLayer>();
            const bool inPlace = other.cellSize == layer.cellSize && other.look.offset == layer.look.offset
                                 && other.look.parallax == layer.look.parallax;
            if (!tiles || !inPlace || !other.look.visible || other.look.opacity == 0
                || (tiles->cells.empty() && !other.tiler))
                continue;
            std::ranges::transform(
                shownTiles(room, other, cells).tiles.cells, marks.cells, marks.cells.begin(),
                [](TileCell tile, std::uint8_t mark) { return mark != 0 || tile.source != 0 ? 1 : 0; });
        }
        return marks;
    }

    /// The terrain, but for the cells in which a tile takes the place of a type's fallback colour. That colour is for
    /// where there is no art, and would show through the tile's transparent pixels.
    template <class IsPlain, class Visit>
    void forEachTerrainRow(const Rect& cells, IsPlain isPlain, Visit visit) const
    {
        std::optional<Array2D<std::uint8_t>> tiled;
        std::vector<std::uint16_t> kept;
        room.terrain.forEachRow(cells, [&](int y, std::span<const std::uint16_t> row) {
            if (plainTerrain || std::ranges::none_of(row, isPlain))
                return visit(y, row);
            if (const Rect band = cells.intersected({cells.x, y, cells.width, 64});
                !tiled || !tiled->area.contains(Point(cells.x, y)))
                tiled = cellsWithTiles(band);
            kept.assign(row.begin(), row.end());
            for (int x = 0; x < cells.width; ++x)
                kept[x] = (*tiled)[{cells.x + x, y}] != 0 && isPlain(kept[x]) ? 0 : kept[x];
            visit(y, std::span<const std::uint16_t>(kept));
        });
    }

    void drawTerrain() const
    {
        struct Art {
            QColor color = Qt::transparent;
            QImage sprite;
            TerrainShape shape = TerrainShape::Open;
        };
        std::vector<Art> arts(1);
        for (const TerrainType& type : room.terrainTypes) {
            const Shared<SpriteSheet>* sprite = plainTerrain ? nullptr : room.sprites.find(type.key);
            if (!plainTerrain && room.isDrawnByRules(type.key))
                arts.emplace_back();
            else
                arts.push_back(
                    {toQt(type.color),
                     sprite ? frameOf(**sprite, (*sprite)->stillFrame(), room.assets, images, type.color) : QImage(),
                     type.shape});
        }
        const Rect cells = cellsNear(0);
        painter.setClipRect(toQt(Rect::at({}, room.room->pixelSize())), Qt::IntersectClip);
        const auto isPlain = [&arts](std::uint16_t type) {
            return arts[type].sprite.isNull() && arts[type].color.alpha() > 0;
        };
        forEachTerrainRow(cells, isPlain, [&](int y, std::span<const std::uint16_t> row) {
            for (int from = 0, to = 0; from < cells.width; from = to) {
                const Art& art = arts[row[from]];
                const bool plain = (art.sprite.isNull() && fillsCell(art.shape)) || isDistant();
                for (++to; plain && to < cells.width && row[to] == row[from];)
                    ++to;
                const QRect run =
                    toQt(Rect::at(Point(cells.x + from, y) * layer.cellSize, Size(to - from, 1) * layer.cellSize));
                if (!plain && art.sprite.isNull())
                    drawTerrainShape(painter, run, art.shape, art.color);
                else if (!plain)
                    painter.drawImage(run, art.sprite);
                else if (art.color.alpha() > 0)
                    painter.fillRect(run, art.color);
            }
        });
    }

    void drawTiles(const TileLayer& tiles) const
    {
        std::vector<std::optional<TileArt>> arts;
        std::vector<TileSource> legend = tiles.legend;
        const auto artFor = [&](TileCell tile) -> TileArt& {
            arts.resize(legend.size());
            std::optional<TileArt>& art = arts[tile.source - 1];
            return art ? *art : art.emplace(artOf(legend[tile.source - 1]));
        };
        const auto drawTile = [&](TileCell tile, Point position) {
            const TerrainType* type = layer.tiler ? room.terrainAt(floorDiv(position, layer.cellSize)) : nullptr;
            artFor(tile).drawInCell(painter, tile, Rect::at(position, layer.cellSize),
                                    type ? type->color : missingColor);
        };
        constexpr int bandRows = 128;
        const Rect all = tiles.cells.empty() && !layer.tiler ? Rect{} : cellsNear(room.overhang);
        // A Tiled map says in which order its tiles overlap.
        const std::string& order = room.room->extras[tiled::notesKey]["renderorder"].text();
        const bool upwards = order.ends_with("up");
        const bool leftwards = order.starts_with("left");
        for (int done = 0; done < all.height && !all.empty(); done += bandRows) {
            const int top = upwards ? all.bottom() - done - bandRows : all.y + done;
            const Rect cells = all.intersected({all.x, top, all.width, bandRows});
            const ShownTiles shown = shownTiles(room, layer, cells);
            legend = shown.legend;
            if (isDistant() && room.overhang == 0) {
                drawAsPixels(cells, [&](int y, std::span<QRgb> row) {
                    std::ranges::transform(
                        std::span(&shown.tiles[{cells.x, y}], row.size()), row.begin(),
                        [&](TileCell tile) { return tile.source == 0 ? 0 : artFor(tile).meanColor(tile); });
                });
                continue;
            }
            for (int index = 0; index < std::ssize(shown.tiles.cells); ++index) {
                const Point cell(leftwards ? cells.right() - 1 - index % cells.width : cells.x + index % cells.width,
                                 upwards ? cells.bottom() - 1 - index / cells.width : cells.y + index / cells.width);
                if (const TileCell tile = shown.tiles[cell]; tile.source != 0)
                    drawTile(tile, cell * layer.cellSize);
            }
        }
        const double opacity = painter.opacity();
        for (const LooseTile& loose : tiles.loose) {
            if (!Rect::at(loose.position, layer.cellSize).grown(room.overhang).overlaps(area))
                continue;
            painter.setOpacity(opacity * loose.alpha);
            drawTile(loose.tile, loose.position);
        }
    }

    void drawImage(const ImageLayer& content) const
    {
        const QImage image = images.image(room.assets, content.file, {content.transparent, layer.look.tint});
        if (image.isNull())
            return;
        const Rect covered{content.repeatX ? area.x : 0, content.repeatY ? area.y : 0,
                           content.repeatX ? area.width : image.width(),
                           content.repeatY ? area.height : image.height()};
        painter.fillRect(toQt(covered), QBrush(image));
    }

    void drawText(const Object& object) const
    {
        QFont font(toQt(object.text.font));
        font.setPixelSize(object.text.pixelSize);
        const Json& style = object.extras[tiled::notesKey][tiled::keptText];
        font.setBold(style["bold"] == "1");
        font.setItalic(style["italic"] == "1");
        font.setUnderline(style["underline"] == "1");
        font.setStrikeOut(style["strikeout"] == "1");
        font.setKerning(style["kerning"] != "0");
        painter.setFont(font);
        painter.setPen(toQt(object.text.color));
        const std::string& across = style["halign"].text();
        const std::string& down = style["valign"].text();
        const Qt::Alignment alignment = Qt::Alignment(across == "right"     ? Qt::AlignRight
                                                      : across == "center"  ? Qt::AlignHCenter
                                                      : across == "justify" ? Qt::AlignJustify
                                                                            : Qt::AlignLeft)
                                        | (down == "bottom"   ? Qt::AlignBottom
                                           : down == "center" ? Qt::AlignVCenter
                                                              : Qt::AlignTop);
        painter.drawText(toQt(object.localBox()), alignment.toInt() | (object.text.wrap ? Qt::TextWordWrap : 0),
                         toQt(object.text.content));
    }

    void drawObjects(const ObjectLayer& content) const
    {
        std::vector<const Object*> seen;
        for (const Shared<Object>& object : content.objects) {
            if (object->visible && object->hasPicture()
                && boundsOf(object->outline()).grown(std::max(object->size.x, object->size.y)).overlaps(toBox(area)))
                seen.push_back(object.get());
        }
        if (content.sortByY)
            std::ranges::stable_sort(seen, {}, [](const Object* object) { return object->position.y; });
        for (const Object* object : seen) {
            painter.save();
            painter.translate(toQt(object->position));
            painter.rotate(object->rotation);
            painter.setOpacity(painter.opacity() * tiled::opacityOf(*object));
            if (object->shape == Shape::Text)
                drawText(*object);
            else
                artOf({object->tile.tileset, object->tile.key.image})
                    .drawInBox(painter, object->tile, object->localBox());
            painter.restore();
        }
    }

    void draw() const
    {
        if (layer.layer->as<TerrainLayer>())
            drawTerrain();
        else if (const auto* tiles = layer.layer->as<TileLayer>())
            drawTiles(*tiles);
        else if (const auto* image = layer.layer->as<ImageLayer>())
            drawImage(*image);
        else if (const auto* objects = layer.layer->as<ObjectLayer>())
            drawObjects(*objects);
    }
};

bool isIn(LayerChoice layers, const ResolvedLayer& layer)
{
    const Pass pass = layers.pass;
    switch (pass) {
    case Pass::OneLayer:
        return layer.look.visible && layer.layer->id == layers.layer;
    case Pass::Everything:
    case Pass::Highlighted:
        return layer.look.visible;
    case Pass::BehindActors:
    case Pass::BeforeActors:
        return layer.look.visible && layer.look.inFront == (pass == Pass::BeforeActors);
    case Pass::TilesOnly:
        return layer.look.visible && (layer.layer->as<TileLayer>() || layer.layer->as<ImageLayer>());
    case Pass::TerrainOverlay:
        return layer.layer->as<TerrainLayer>() != nullptr;
    }
    return false;
}

/// Each pixel is the mean of four, so a picture is the same whether it is made whole or in patches.
QImage halved(const QImage& image)
{
    QImage half(image.size() / 2, image.format());
    for (int y = 0; y < half.height(); ++y) {
        const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y));
        const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y + 1));
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(half.scanLine(y)), half.width())) {
            constexpr QRgb lanes = 0x00ff00ff; // Two channels are summed at once, each with room to carry.
            const auto mean = [&](int shift) {
                const auto part = [shift](QRgb value) { return (value >> shift) & lanes; };
                return (((part(upper[0]) + part(upper[1]) + part(lower[0]) + part(lower[1]) + 0x00020002) >> 2) & lanes)
                       << shift;
            };
            pixel = mean(0) | mean(8);
            upper += 2;
            lower += 2;
        }
    }
    return half;
}

void drawLayers(QPainter& painter, const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers,
                ImageLibrary& images)
{
    const Pass pass = layers.pass;
    if (room.room->background
        && (pass == Pass::Everything || pass == Pass::BehindActors || (pass == Pass::OneLayer && !layers.layer)))
        painter.fillRect(toQt(Rect::at({}, room.room->pixelSize())), toQt(*room.room->background));
    for (const ResolvedLayer& layer : room.layers) {
        if (!isIn(layers, layer))
            continue;
        const bool lit = pass == Pass::Highlighted && layer.layer->id == layers.layer;
        const double fade = pass == Pass::Highlighted && !lit ? 0.2 : 1;
        painter.save();
        if (layer.layer->as<ImageLayer>())
            painter.setClipRect(toQt(room.extent), Qt::IntersectClip);
        painter.translate(toQt(layer.look.offset));
        painter.setOpacity(pass == Pass::TerrainOverlay ? 0.55 : layer.look.opacity * fade);
        LayerDrawing{painter,
                     room,
                     layer,
                     enclosing(toBox(area).moved(-layer.look.offset)),
                     images,
                     level,
                     lit || pass == Pass::TerrainOverlay}
            .draw();
        painter.restore();
    }
}

} // namespace

void drawRoom(QPainter& painter, const ResolvedRoom& room, const Rect& area, LayerChoice layers, ImageLibrary& images)
{
    drawLayers(painter, room, area, 0, layers, images);
}

Rect alignedToLevel(const Rect& area, int level)
{
    const Size step(1 << level);
    const Rect cells = cellsUnder(area, step);
    return Rect::at(cells.origin() * step, cells.size() * step);
}

QImage pictureOf(const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers, ImageLibrary& images)
{
    // Averaging is what keeps a distant world from sparkling, and 4x4 samples a pixel are enough for it.
    const int halvings = std::min(level, 2);
    const int skipped = level - halvings;
    QImage image(area.width >> skipped, area.height >> skipped, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.scale(std::ldexp(1.0, -skipped), std::ldexp(1.0, -skipped));
        painter.translate(-area.x, -area.y);
        drawLayers(painter, room, area, level, layers, images);
    }
    for (int step = 0; step < halvings; ++step)
        image = halved(image);
    return image;
}

} // namespace rw
