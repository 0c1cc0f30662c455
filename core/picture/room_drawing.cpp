#include "core/picture/room_drawing.h"

#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/picture/grid_drawing.h"
#include "core/resolve/auto_tiles.h"

#include <unordered_map>

namespace rw {
namespace {

/// Rooms are drawn in bands of so many rows of cells, so that a large one takes little memory.
constexpr int rowsInABand = 128;

TextStyle styleOf(const Object& object)
{
    using enum TextStyle::Align;
    const Json& kept = object.extras[tiled::notesKey][tiled::keptText];
    const auto alignment = [](const std::string& word) {
        return word == "right" || word == "bottom" ? End
               : word == "center"                  ? Middle
               : word == "justify"                 ? Justified
                                                   : Start;
    };
    return {object.text.font,
            object.text.pixelSize,
            object.text.color,
            alignment(kept["halign"].text()),
            alignment(kept["valign"].text()),
            kept["bold"] == "1",
            kept["italic"] == "1",
            kept["underline"] == "1",
            kept["strikeout"] == "1",
            kept["kerning"] != "0",
            object.text.wrap};
}

/// One layer being drawn. The surface and the area are in the layer's own pixels, its offset applied.
struct LayerDrawing {
    Surface& surface;
    const ResolvedRoom& room;
    const ResolvedLayer& layer;
    Rect area;
    const Distance& distance;
    bool plainTerrain = false;     ///< In colours, whatever art it has.
    double nearerThan = -HUGE_VAL; ///< Objects that stand further back are left out.

    TileArt artOf(const TileSource& source) const
    {
        return {surface, room.tilesets, source, layer.look.tint, room.time};
    }
    Rect cellsNear(int margin) const { return cellsUnder(area.grown(margin), layer.cellSize).intersected(layer.cells); }
    Rect areaOf(const Rect& cells) const { return layer.grid.areaOf(cells); }
    bool isDistant() const
    {
        return std::max(layer.cellSize.x, layer.cellSize.y) <= 1 << distance.level && distance.level > 0;
    }

    void drawTerrainRow(Point first, std::span<const std::uint16_t> row, std::span<const std::uint8_t> isBlock) const
    {
        for (int from = 0, to = 0; from < std::ssize(row); from = to) {
            const bool isRun = isBlock[row[from]] != 0;
            for (++to; isRun && to < std::ssize(row) && row[to] == row[from];)
                ++to;
            if (row[from] == 0)
                continue;
            const TerrainType& type = room.terrainTypes[row[from] - 1];
            const Box run = toBox(areaOf({first.x + from, first.y, to - from, 1}));
            if (!isRun && !plainTerrain)
                drawTerrainCell(surface, room.sprites, type, run);
            else if (type.color.alpha > 0)
                drawTerrainShape(surface, run, isRun ? TerrainShape::Solid : type.shape, type.color);
        }
    }

    void drawTerrain() const
    {
        std::vector<std::uint8_t> isBlock{1};
        for (const TerrainType& type : room.terrainTypes)
            isBlock.push_back(
                isDistant() || (fillsCell(type.shape) && (plainTerrain || !room.sprites.contains(type.key))) ? 1 : 0);
        const Rect all = cellsNear(0);
        surface.clip(Rect::at({}, room.room->pixelSize()));
        if (plainTerrain)
            return room.terrain.forEachRow(
                all, [&](int y, std::span<const std::uint16_t> row) { drawTerrainRow({all.x, y}, row, isBlock); });
        for (int top = all.y; top < all.bottom() && !all.empty(); top += rowsInABand) {
            const Array2D<std::uint16_t> shown =
                shownTerrain(room, layer, all.intersected({all.x, top, all.width, rowsInABand}));
            for (int y = top; y < shown.area.bottom(); ++y)
                drawTerrainRow({all.x, y}, {&shown[{all.x, y}], static_cast<std::size_t>(all.width)}, isBlock);
        }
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
            artFor(tile).drawInCell(tile, Rect::at(position, layer.cellSize), type ? type->color : missingColor);
        };
        std::unordered_map<std::uint64_t, std::uint32_t> means;
        const auto meanOf = [&](TileCell tile) {
            const auto [found, isNew] =
                means.try_emplace(std::uint64_t{tile.source} << 32 | std::uint64_t{tile.row} << 16 | tile.column);
            if (isNew && tile.source != 0)
                found->second = distance.meanColor(artFor(tile).image(), artFor(tile).regionOf(tile.column, tile.row));
            return found->second;
        };

        const Rect all = (tiles.cells.empty() && !layer.tiler) || !layer.grid.style.isOrthogonal()
                             ? Rect{}
                             : cellsNear(room.overhang);
        const RenderOrder order = layer.grid.style.order;
        const bool upwards = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
        const bool leftwards = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
        for (int done = 0; done < all.height && !all.empty(); done += rowsInABand) {
            const int top = upwards ? all.bottom() - done - rowsInABand : all.y + done;
            const Rect cells = all.intersected({all.x, top, all.width, rowsInABand});
            const ShownTiles shown = shownTiles(room, layer, cells);
            legend = shown.legend;
            if (isDistant() && room.overhang == 0) {
                Array2D<std::uint32_t> colors(cells);
                TileCell last;
                std::uint32_t color = 0;
                std::ranges::transform(shown.tiles.cells, colors.cells.begin(), [&](TileCell tile) {
                    return std::exchange(last, tile) == tile ? color : color = meanOf(tile);
                });
                distance.drawPixels(colors, areaOf(cells));
                continue;
            }
            for (int index = 0; index < std::ssize(shown.tiles.cells); ++index) {
                const Point cell(leftwards ? cells.right() - 1 - index % cells.width : cells.x + index % cells.width,
                                 upwards ? cells.bottom() - 1 - index / cells.width : cells.y + index / cells.width);
                if (const TileCell tile = shown.tiles[cell]; tile.source != 0)
                    drawTile(tile, cell * layer.cellSize);
            }
        }

        for (const LooseTile& loose : tiles.loose) {
            if (!Rect::at(loose.position, layer.cellSize).grown(room.overhang).overlaps(area))
                continue;
            if (loose.alpha == 1) {
                drawTile(loose.tile, loose.position);
                continue;
            }
            surface.save();
            surface.fade(loose.alpha);
            drawTile(loose.tile, loose.position);
            surface.restore();
        }
    }

    void drawImage(const ImageLayer& content) const
    {
        const Surface::Image image = surface.image(content.file, content.transparent, layer.look.tint);
        if (!image.area().empty())
            surface.fillPattern(image, {content.repeatX ? area.x : 0, content.repeatY ? area.y : 0,
                                        content.repeatX ? area.width : image.size.x,
                                        content.repeatY ? area.height : image.size.y});
    }

    void drawObjects(const ObjectLayer& content) const
    {
        std::vector<const Object*> seen;
        for (const Shared<Object>& object : content.objects) {
            if (object->visible && object->hasPicture()
                && boundsOf(object->outline())
                       .grown(std::max(object->size.x, object->size.y) + room.lift)
                       .overlaps(toBox(area))
                && room.room->footOf(*object).y > nearerThan)
                seen.push_back(object.get());
        }
        if (content.sortByY)
            std::ranges::stable_sort(seen, {}, [this](const Object* object) {
                // Tiled goes by the position as it stores it.
                return (layer.grid.style.isIsometric() ? layer.grid.toGround(object->position) : object->position).y;
            });
        for (const Object* object : seen) {
            surface.save();
            surface.place(object->position + room.room->liftOf(*object), object->rotation, Vec(1));
            surface.fade(tiled::opacityOf(*object));
            if (object->shape == Shape::Text)
                surface.drawText(object->localBox(), object->text.content, styleOf(*object));
            else
                artOf({object->tile.tileset, object->tile.key.image}).drawInBox(object->tile, object->localBox());
            surface.restore();
        }
    }

    void draw() const
    {
        if (layer.layer->as<TerrainLayer>() && layer.grid.style.isOrthogonal())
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

bool hasCells(const ResolvedLayer& layer)
{
    const auto* tiles = layer.layer->as<TileLayer>();
    return tiles ? !tiles->cells.empty() || layer.tiler : layer.layer->as<TerrainLayer>() != nullptr;
}

CellLayerLook lookIn(LayerChoice layers, const ResolvedLayer& layer)
{
    const bool lit = layers.pass == Pass::Highlighted && layer.layer->id == layers.layer;
    if (layers.pass == Pass::TerrainOverlay)
        return {&layer, 0.55, true};
    return {&layer, layer.look.opacity * (layers.pass == Pass::Highlighted && !lit ? 0.2 : 1), lit};
}

/// All of it on an orthogonal grid, and otherwise all but its cells.
void drawLayer(Surface& surface, const ResolvedRoom& room, const CellLayerLook& look, const Rect& area,
               const Distance& distance, double nearerThan = -HUGE_VAL)
{
    const ResolvedLayer& layer = *look.layer;
    surface.save();
    if (layer.layer->as<ImageLayer>())
        surface.clip(room.extent);
    surface.move(layer.look.offset);
    surface.fade(look.opacity);
    LayerDrawing{surface,  room,         layer,     enclosing(toBox(area).moved(-layer.look.offset)),
                 distance, look.isPlain, nearerThan}
        .draw();
    surface.restore();
}

} // namespace

Array2D<std::uint16_t> shownTerrain(const ResolvedRoom& room, const ResolvedLayer& layer, const Rect& cells)
{
    enum class Look : std::uint8_t { None, Sprite, Plain };
    std::vector<Look> looks{Look::None};
    for (const TerrainType& type : room.terrainTypes)
        looks.push_back(room.isDrawnByRules(type.key)     ? Look::None
                        : room.sprites.contains(type.key) ? Look::Sprite
                        : type.color.alpha > 0            ? Look::Plain
                                                          : Look::None);
    Array2D<std::uint16_t> shown(cells);
    bool hasPlain = false;
    room.terrain.forEachRow(cells, [&](int y, std::span<const std::uint16_t> row) {
        bool isAnyPlain = false;
        std::ranges::transform(row, &shown[{cells.x, y}], [&isAnyPlain, look = looks.data()](std::uint16_t type) {
            isAnyPlain |= look[type] == Look::Plain;
            return look[type] == Look::None ? 0 : type;
        });
        hasPlain = hasPlain || isAnyPlain;
    });
    // A type's colour is for where there is no art, and would show through a tile's transparent pixels.
    for (const ResolvedLayer& other : std::span(&layer + 1, room.layers.data() + room.layers.size())) {
        const auto* tiles = other.layer->as<TileLayer>();
        const bool inPlace = other.cellSize == layer.cellSize && other.look.offset == layer.look.offset
                             && other.look.parallax == layer.look.parallax;
        if (hasPlain && tiles && inPlace && other.look.visible && other.look.opacity != 0
            && (!tiles->cells.empty() || other.tiler))
            std::ranges::transform(shownTiles(room, other, cells).tiles.cells, shown.cells, shown.cells.begin(),
                                   [&looks](TileCell tile, std::uint16_t type) {
                                       return tile.source != 0 && looks[type] == Look::Plain ? 0 : type;
                                   });
    }
    return shown;
}

void drawTerrainCell(Surface& surface, const ByName<SpriteSheet>& sprites, const TerrainType& type, const Box& cell)
{
    if (const Shared<SpriteSheet>* sprite = sprites.find(type.key))
        drawSpriteFrame(surface, **sprite, (*sprite)->stillFrame(), 0, cell, type.color);
    else
        drawTerrainShape(surface, cell, type.shape, type.color);
}

void drawRoom(Surface& surface, const ResolvedRoom& room, const Rect& area, LayerChoice layers,
              const Distance& distance)
{
    const Pass pass = layers.pass;
    const bool isOrthogonal = room.room->grid.isOrthogonal();
    const bool isBottom =
        pass == Pass::Everything || pass == Pass::BehindActors || (pass == Pass::OneLayer && !layers.layer);
    if (room.room->background && isBottom && isOrthogonal)
        surface.fill(Box::at({}, room.room->pixelSize()), *room.room->background);
    else if (room.room->background && isBottom)
        surface.drawPolygon(room.room->geometry().frameOf(room.room->cells()), *room.room->background, {}, 0);
    std::vector<CellLayerLook> chosen;
    for (const ResolvedLayer& layer : room.layers) {
        if (isIn(layers, layer))
            chosen.push_back(lookIn(layers, layer));
    }
    // Where cells are lifted, all layers of them are drawn together, in the place of the first.
    std::vector<CellLayerLook> lifted;
    std::ranges::copy_if(chosen, std::back_inserter(lifted),
                         [&room](const CellLayerLook& each) { return room.lift > 0 && hasCells(*each.layer); });
    for (const CellLayerLook& look : chosen) {
        if (!lifted.empty() && look.layer == lifted.front().layer)
            drawCells(surface, room, lifted, area, {isBottom || pass == Pass::Highlighted || pass == Pass::TilesOnly},
                      distance);
        else if (!isOrthogonal && lifted.empty() && hasCells(*look.layer))
            drawCells(surface, room, {&look, 1}, area, {}, distance);
        drawLayer(surface, room, look, area, distance);
    }
}

void drawWhatStandsBefore(Surface& surface, const ResolvedRoom& room, const Rect& area, Vec point)
{
    std::vector<CellLayerLook> cells;
    for (const ResolvedLayer& layer : room.layers) {
        if (isIn({Pass::BehindActors}, layer) && hasCells(layer) && layer.look.parallax == Vec(1))
            cells.push_back({&layer, layer.look.opacity});
    }
    surface.save();
    surface.clip(area);
    drawCells(surface, room, cells, area, {true, point});
    for (const ResolvedLayer& layer : room.layers) {
        if (isIn({Pass::BehindActors}, layer) && layer.layer->as<ObjectLayer>() && layer.look.parallax == Vec(1))
            drawLayer(surface, room, {&layer, layer.look.opacity}, area, {}, point.y - layer.look.offset.y);
    }
    surface.restore();
}

} // namespace rw
