#include "core/render/compositor.h"
#include "core/render/image_edits.h"
#include "importers/linked/ldtk/ldtk_edit.h"
#include "importers/linked/ldtk/ldtk_export.h"

#include <numeric>

namespace rw::linked {
namespace {

constexpr int cutColumns = 32;

bool fitsLdtk(const engines::Art& art, const ResolvedLayer& layer, const std::vector<engines::CellLayer>& parts)
{
    const auto fits = [&](const engines::Cell& cell) {
        return cell.sheet < 0
               || (art.sheets()[cell.sheet].grid.cellSize == layer.cellSize
                   && art.sheets()[cell.sheet].offset == Point() && (cell.flips & flipDiagonal) == 0);
    };
    return layer.cellSize.x == layer.cellSize.y && layer.look.tint == white && layer.look.offset == Vec()
           && std::ranges::all_of(parts, [&](const engines::CellLayer& part) {
                  return part.offset == Vec() && part.opacity == layer.look.opacity
                         && std::ranges::all_of(part.cells.cells, fits);
              });
}

/// One for each sheet that it has.
void addSplit(std::vector<Layer>& layers, const engines::Art& art, const engines::CellLayer& part,
              const LayerLook& look)
{
    std::map<int, Grid<TileCell>::Draft> bySheet;
    CellSet::rectangle(part.cells.area).forEach([&](Point at) {
        if (const engines::Cell& cell = part.cells[at]; cell.sheet >= 0)
            bySheet[cell.sheet].set(
                at, {1, static_cast<std::uint16_t>(cell.cell.x), static_cast<std::uint16_t>(cell.cell.y), cell.flips});
    });
    for (auto& [sheet, cells] : bySheet)
        layers.push_back({.name = part.name,
                          .content = TileLayer{part.cellSize, {{art.sheets()[sheet].name}}, cells.finish()},
                          .look = look});
}

/// Each cell becomes as many square ones as it takes.
Layer gridOf(const std::string& name, const Rect& cells, Size cellSize, const std::function<std::string(Point)>& keyAt)
{
    const int side = std::gcd(cellSize.x, cellSize.y);
    DataLayer grid{{}, Size(side)};
    Grid<std::uint16_t>::Draft draft;
    CellSet::rectangle(Rect::at({}, cells.size() * cellSize / side)).forEach([&](Point at) {
        if (const std::string key = keyAt(at * side / cellSize); !key.empty())
            draft.set(at, grid.cellFor(identifierFor(key)).value_or(0));
    });
    grid.cells = draft.finish();
    return {.name = name, .content = std::move(grid), .look = {.visible = false}};
}

QImage pictureOfLayer(ResolvedRoom room, std::size_t index, ImageLibrary& images)
{
    ResolvedLayer& layer = room.layers[index];
    layer.look.visible = true;
    if (const auto* objects = layer.layer->as<ObjectLayer>()) {
        std::vector<Shared<Object>> tiles;
        for (const Shared<Object>& object : objects->objects) {
            if (object->shape == Shape::Tile)
                tiles.push_back(object);
        }
        if (tiles.empty())
            return {};
        layer.layer = Layer{.id = layer.layer->id,
                            .content = ObjectLayer{{}, objects->sortByY, PersistentList(std::move(tiles))}};
    }
    return pictureOf(room, Rect::at({}, room.room->pixelSize()), 0, {Pass::OneLayer, layer.layer->id}, images);
}

} // namespace

TileLayer CutTiles::cut(const QImage& picture, int gridSize)
{
    Sheet& sheet = m_sheets[gridSize];
    const Pixels whole = pixelsIn(picture);
    Grid<TileCell>::Draft cells;
    CellSet::rectangle(cellsUnder(whole.area(), Size(gridSize))).forEach([&](Point cell) {
        const PixelBlock block = blockOf(whole, Rect::at(cell * gridSize, Size(gridSize)));
        if (std::ranges::all_of(block.cells, [](Pixel pixel) { return seen(pixel) == 0; }))
            return;
        const auto [known, isNew] = sheet.numbers.try_emplace(block.cells, static_cast<int>(sheet.numbers.size()));
        const Point place(known->second % cutColumns, known->second / cutColumns);
        if (isNew)
            sheet.pixels =
                withBlock({Size(cutColumns, place.y + 1) * gridSize, sheet.pixels.colors}, block, place * gridSize);
        cells.set(cell, {1, static_cast<std::uint16_t>(place.x), static_cast<std::uint16_t>(place.y)});
    });
    return {Size(gridSize), {{nameFor(gridSize)}}, cells.finish()};
}

std::vector<std::pair<Tileset, QImage>> CutTiles::tilesets() const
{
    std::vector<std::pair<Tileset, QImage>> all;
    for (const auto& [side, sheet] : m_sheets) {
        if (!sheet.numbers.empty())
            all.emplace_back(Tileset{.name = nameFor(side),
                                     .tileSize = Size(side),
                                     .file = fmt::format("cut/{}.png", side),
                                     .imageSize = sheet.pixels.size},
                             imageOf(sheet.pixels, sheet.pixels.area()));
    }
    return all;
}

std::vector<Layer> ldtkLayersFor(const engines::Art& art, CutTiles& cut, const ResolvedRoom& room, ImageLibrary& images)
{
    const Size tile = room.room->tileSize;
    const auto wallAt = [&room](Point cell) {
        return room.shapeAt(cell) == TerrainShape::Open     ? ""
               : room.shapeAt(cell) == TerrainShape::OneWay ? "oneway"
                                                            : std::string(terrainShapeWords.of(room.shapeAt(cell)));
    };
    std::vector<Layer> layers{gridOf("Collisions", room.room->cells(), tile, wallAt),
                              gridOf("TerrainTypes", room.room->cells(), tile, [&room](Point cell) {
                                  return room.terrainAt(cell) ? room.terrainAt(cell)->key : "";
                              })};
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        const ResolvedLayer& layer = room.layers[index];
        const Layer& own = *layer.layer;
        const LayerLook look{.visible = layer.look.visible, .parallax = layer.look.parallax};
        const bool hasCells = own.as<TileLayer>() || own.as<TerrainLayer>();
        Warnings lost;
        const std::vector<engines::CellLayer> parts =
            hasCells ? art.layersOf(room, layer, lost) : std::vector<engines::CellLayer>();
        if (const auto* data = own.as<DataLayer>()) {
            layers.push_back(gridOf(own.name, layer.cells, layer.cellSize,
                                    [data](Point cell) { return std::string(data->at(cell)); }));
        } else if (hasCells && lost.empty() && fitsLdtk(art, layer, parts)) {
            for (const engines::CellLayer& part : parts)
                addSplit(layers, art, part,
                         {.visible = look.visible, .opacity = layer.look.opacity, .parallax = look.parallax});
        } else if (const QImage picture = pictureOfLayer(room, index, images); !picture.isNull()) {
            if (TileLayer tiles = cut.cut(picture, std::gcd(tile.x, tile.y)); !tiles.cells.empty())
                layers.push_back({.name = own.name + (own.as<ObjectLayer>() ? "_pictures" : ""),
                                  .content = std::move(tiles),
                                  .look = look});
        }
        if (own.as<ObjectLayer>())
            layers.push_back({.name = own.name,
                              .content = own.content,
                              .look = {.visible = look.visible, .offset = layer.look.offset}});
    }
    return layers;
}

} // namespace rw::linked
