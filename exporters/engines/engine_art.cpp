#include "exporters/engines/engine_art.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/model/names.h"
#include "core/navigation/navmask.h"
#include "core/picture/grid_drawing.h"
#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "exporters/tiled/tmx_cells.h"

#include <QPainter>

namespace rw::engines {
namespace {

constexpr int terrainColumns = 16;

/// The terrain that stands for a cell that a tile's shape closes. No key of a real type begins so.
std::string wallKeyOf(TerrainShape shape)
{
    return '\n' + std::string(terrainShapeWords.of(shape));
}

std::string keyOf(const ImageLayer& layer)
{
    return layer.file + '\n' + (layer.transparent ? layer.transparent->text() : "");
}

QImage clearImage(Size size)
{
    QImage image(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

std::string nameOf(const GridGeometry& grid)
{
    const GridStyle& style = grid.style;
    std::string name = fmt::format("{}x{}", grid.tile.x, grid.tile.y);
    if (!style.isOrthogonal())
        name += fmt::format("-{}", orientationWords.of(style.orientation));
    if (style.isRagged())
        name += fmt::format("-{}-{}", staggerAxisWords.of(style.axis), staggerIndexWords.of(style.index));
    return style.isHexagonal() ? fmt::format("{}-{}", name, style.sideLength) : name;
}

std::vector<Vec> Sheet::wallOf(const Tile& tile) const
{
    return cellOutline.empty()                   ? outlineOf(tile.terrain.value_or(TerrainShape::Open), grid.cellSize)
           : tile.terrain == TerrainShape::Solid ? cellOutline
                                                 : std::vector<Vec>();
}

Art::Art(ExportJob& job, Animations animations) : m_job(job)
{
    // The library keeps them, so this only has them decoded on all cores.
    forEachInParallel(job.project.tilesets.size(), [&](std::size_t index) {
        if (const Tileset& tileset = *job.project.tilesets.entry(index).second; !tileset.isCollection())
            m_images.image(job.project.assets, tileset.file, {tileset.transparent});
    });
    for (const auto& [name, tileset] : job.project.tilesets)
        addTileset(*tileset, animations);
    const TerrainTypes known(job.project);
    std::vector<TerrainType> types = known.all();
    for (const TerrainShape shape : {TerrainShape::Solid, TerrainShape::SlopeLeft, TerrainShape::SlopeRight})
        types.push_back({wallKeyOf(shape), {0, 0, 0, 0}, shape});
    std::set<std::string> unknown;
    std::map<std::string, GridGeometry> grids;
    for (const auto& [name, room] : job.project.rooms) {
        grids.emplace(nameOf(room->geometry()), room->geometry());
        for (const std::string& key : room->terrain().legend) {
            if (!known.contains(key) && unknown.insert(key).second)
                types.push_back(known[key]);
        }
        for (const Shared<Layer>& layer : room->layers) {
            const auto* own = layer->as<ImageLayer>();
            const QImage image = own && !m_layerImages.contains(keyOf(*own))
                                     ? m_images.image(job.project.assets, own->file, {own->transparent})
                                     : QImage();
            if (image.isNull())
                continue;
            const std::string file = "images/" + m_fileNames.stemFor(Path(own->file).stem().string()) + ".png";
            job.addPng(file, image);
            m_layerImages[keyOf(*own)] = {file, {image.width(), image.height()}};
        }
    }
    for (const TerrainType& type : types)
        m_terrainNumbers.emplace(type.key, static_cast<int>(&type - types.data()));
    for (const auto& [name, grid] : grids)
        addTerrain(grid, types);
}

void Art::addSheet(Sheet sheet, const QImage& image)
{
    const std::string stem = m_fileNames.stemFor(sheet.name);
    sheet.file = "tilesets/" + stem + ".png";
    sheet.imageSize = {image.width(), image.height()};
    m_job.addPng(sheet.file, image);
    m_sheets.push_back(std::move(sheet));
}

void Art::addTileset(const Tileset& tileset, Animations animations)
{
    if (tiled::fitsGrid(tileset))
        m_job.warnings.push_back(
            {fmt::format("the tiles of '{}' have their own size, and are not fitted to the grid", tileset.name)});
    if (tileset.isCollection()) {
        for (const auto& [key, details] : tileset.tiles)
            addRows(tileset.name + '-' + key.image, tileset, {&key, 1});
        return;
    }
    const QImage image = m_images.image(m_job.project.assets, tileset.file, {tileset.transparent});
    if (image.isNull())
        return;
    Sheet sheet{
        .name = tileset.name, .grid = {tileset.tileSize, tileset.margin, tileset.spacing}, .offset = tileset.offset};
    // Engines take only whole tiles, and want the margin on every side.
    const Size whole =
        sheet.grid.sizeFor(glm::max(ceilDiv(Size(image.width(), image.height()) - 2 * tileset.margin + tileset.spacing,
                                            tileset.tileSize + tileset.spacing),
                                    Size(1)));
    std::vector<TileKey> animated;
    for (const auto& [key, details] : tileset.tiles) {
        if (!Rect::at({}, sheet.grid.countIn(whole)).contains({key.column, key.row}))
            continue;
        Sheet::Tile& tile = sheet.tiles[{key.row, key.column}] = {details};
        if (animations == Animations::InRows && !details.frames.empty())
            animated.push_back(key);
        for (const AnimationFrame& frame :
             animations == Animations::InPlace ? std::span(details.frames) : std::span<const AnimationFrame>())
            tile.frames.emplace_back(Point(frame.tile.column, frame.tile.row), frame.milliseconds);
    }
    m_ofTilesets[tileset.name] = static_cast<int>(m_sheets.size());
    addSheet(std::move(sheet), image.copy(0, 0, whole.x, whole.y));
    if (!animated.empty())
        addRows(tileset.name + "-animations", tileset, animated);
}

/// A sheet with a row for each of these tiles, which are of one size: its frames, or else its picture.
void Art::addRows(const std::string& name, const Tileset& tileset, std::span<const TileKey> keys)
{
    const Size size = tileset.pictureOf(keys.front()).value().region.size();
    const auto framesOf = [&tileset](const TileKey& key) {
        return tileset.details(key)->frames.empty() ? std::vector<AnimationFrame>{{key}} : tileset.details(key)->frames;
    };
    const std::size_t longest =
        framesOf(std::ranges::max(keys, {}, [&](const TileKey& key) { return framesOf(key).size(); })).size();
    QImage image = clearImage(size * Size(longest, keys.size()));
    if (image.isNull())
        return;
    const auto isTaken = [this](const std::string& each) {
        return m_job.project.tileset(each) || std::ranges::count(m_sheets, each, &Sheet::name) > 0;
    };
    Sheet sheet{.name = unusedName(name, isTaken), .grid = {size}, .offset = tileset.offset};
    QPainter painter(&image);
    for (int row = 0; row < std::ssize(keys); ++row) {
        Sheet::Tile& tile = sheet.tiles[{row, 0}] = {*tileset.details(keys[row])};
        for (int column = 0; const AnimationFrame& frame : framesOf(keys[row])) {
            if (const std::optional<TilePicture> picture = tileset.pictureOf(frame.tile))
                painter.drawImage(toQt(sheet.grid.regionOf({column, row})),
                                  m_images.image(m_job.project.assets, picture->file, {tileset.transparent}),
                                  toQt(picture->region));
            if (tile.details.frames.size() > 1)
                tile.frames.emplace_back(Point(column, row), frame.milliseconds);
            ++column;
        }
        m_moved[{tileset.name, keys[row]}] = {static_cast<int>(m_sheets.size()), {0, row}};
    }
    painter.end();
    addSheet(std::move(sheet), image);
}

void Art::addTerrain(const GridGeometry& grid, const std::vector<TerrainType>& types)
{
    const Size tileSize = grid.boxOf({}).size();
    Sheet sheet{.name = unusedName("terrain-" + nameOf(grid), m_job.project.tilesets), .grid = {tileSize}};
    for (const Vec corner : grid.style.isOrthogonal() ? std::vector<Vec>() : grid.outlineOf({}))
        sheet.cellOutline.push_back(corner - Vec(grid.boxOf({}).origin()));
    QImage image = clearImage(tileSize * Size(terrainColumns, (types.size() + terrainColumns - 1) / terrainColumns));
    QPainter painter(&image);
    PainterSurface surface(painter, m_job.project.assets, m_images);
    for (int number = 0; const TerrainType& type : types) {
        const Point cell(number % terrainColumns, number / terrainColumns);
        surface.save();
        surface.move(sheet.grid.regionOf(cell).origin());
        surface.clip(Rect::at({}, tileSize));
        if (sheet.cellOutline.empty())
            drawTerrainCell(surface, m_job.project.sprites, type, Box::at({}, tileSize));
        else
            drawTerrainOnGrid(surface, &m_job.project.sprites, type, sheet.cellOutline);
        surface.restore();
        const Properties properties{{"shape", "text", terrainShapeWords.of(type.shape)},
                                    {"collides", "bool", !sheet.wallOf({.terrain = type.shape}).empty()},
                                    {"damage", "float", type.damage},
                                    {"speed", "float", type.speed}};
        sheet.tiles[{cell.y, cell.x}] = {
            .details = {.terrain = type.key.starts_with('\n') ? "" : type.key, .properties = properties},
            .terrain = type.shape};
        ++number;
    }
    painter.end();
    m_ofTerrain[nameOf(grid)] = static_cast<int>(m_sheets.size());
    addSheet(std::move(sheet), image);
}

std::string Art::numbering() const
{
    std::string text;
    for (const Sheet& sheet : m_sheets)
        text += sheet.file + '\n';
    for (const auto& [key, number] : m_terrainNumbers)
        text += fmt::format("{} {}\n", key, number);
    for (const auto& [key, image] : m_layerImages)
        text += key + image.first + '\n';
    return text;
}

Cell Art::find(const Tile& tile) const
{
    if (const auto moved = m_moved.find({tile.tileset, tile.key}); moved != m_moved.end())
        return {moved->second.sheet, moved->second.cell, tile.flips};
    const auto sheet = m_ofTilesets.find(tile.tileset);
    const Point cell(tile.key.column, tile.key.row);
    return sheet != m_ofTilesets.end() && Rect::at({}, m_sheets[sheet->second].count()).contains(cell)
               ? Cell{sheet->second, cell, tile.flips}
               : Cell();
}

std::pair<std::string, Size> Art::imageOf(const ImageLayer& layer) const
{
    const auto found = m_layerImages.find(keyOf(layer));
    return found == m_layerImages.end() ? std::pair("", Size()) : found->second;
}

Cell Art::terrainCell(const GridGeometry& grid, const std::string& key) const
{
    const int number = m_terrainNumbers.at(key);
    return {m_ofTerrain.at(nameOf(grid)), {number % terrainColumns, number / terrainColumns}};
}

std::vector<CellLayer> Art::layersOf(const ResolvedRoom& room, const ResolvedLayer& layer, Warnings& warnings) const
{
    const CellLayer empty{layer.layer->name, layer.look.offset,          layer.look.opacity,
                          layer.cellSize,    Array2D<Cell>(layer.cells), layer.grid};
    std::vector<CellLayer> layers{empty};
    const auto* tiles = layer.layer->as<TileLayer>();
    if (!tiles) {
        const Array2D<std::uint16_t> shown = shownTerrain(room, layer, layer.cells);
        std::vector<Cell> cells{Cell()};
        for (const TerrainType& type : room.terrainTypes)
            cells.push_back(terrainCell(layer.grid, type.key));
        std::ranges::transform(shown.cells, layers[0].cells.cells.begin(),
                               [&](std::uint16_t type) { return cells[type]; });
        return std::ranges::count(shown.cells, 0) == std::ssize(shown.cells) ? std::vector<CellLayer>() : layers;
    }
    std::map<TileCell, Cell> known;
    std::size_t lost = 0;
    const auto fill = [&](const Grid<TileCell>& cells) {
        cells.forEachIn(layer.cells, [&](Point cell, TileCell tile) {
            const auto [found, isNew] = known.try_emplace(tile);
            layers.back().cells[cell] = found->second = isNew ? find(tiles->tileOf(tile)) : found->second;
            layers.back().cells[cell].flips &= layer.grid.style.isHexagonal() ? 15 : 7;
            lost += found->second.sheet < 0 ? 1 : 0;
        });
    };
    fill(tiles->cells);
    for (const tiled::Overlay& overlay : tiled::overlaysOf(*tiles, layer.cells.size(), layer.cellSize, lost)) {
        CellLayer& more = layers.emplace_back(empty);
        more.name += fmt::format(" {}", layers.size());
        more.offset += Vec(overlay.offset);
        more.opacity *= overlay.alpha;
        fill(overlay.cells);
    }
    if (lost > 0)
        warnings.push_back(
            {fmt::format("{} of '{}' in '{}' are left out: they are missing, or too many are off the grid",
                         countOf(lost, "tile"), layer.layer->name, room.room->name)});
    return layers;
}

CellLayer Art::collisionOf(const ResolvedRoom& room, bool withTileWalls) const
{
    const GridGeometry tile = room.room->geometry();
    CellLayer layer{"Collision", {}, 1, tile.tile, Array2D<Cell>(room.room->cells()), tile};
    std::vector<Cell> cells{Cell()};
    for (const TerrainType& type : room.terrainTypes)
        cells.push_back(terrainCell(tile, type.key));
    room.terrain.forEachIn(layer.cells.area, [&](Point cell, std::uint16_t type) { layer.cells[cell] = cells[type]; });
    room.tileWalls.forEachIn(withTileWalls ? layer.cells.area : Rect(), [&](Point cell, std::uint8_t shape) {
        if (const TerrainType* type = room.terrainAt(cell); !type || type->shape == TerrainShape::Open)
            layer.cells[cell] = terrainCell(tile, wallKeyOf(static_cast<TerrainShape>(shape)));
    });
    return layer;
}

Array2D<std::uint8_t> barriersOf(const ResolvedRoom& room)
{
    return Navmask({std::make_shared<const ResolvedRoom>(room), Rect::at({}, room.room->geometry().groundSize())}, {})
        .barriersIn(room.room->cells());
}

std::vector<std::pair<Point, Point>> fencesOf(const ResolvedRoom& room)
{
    if (room.fences.empty() && room.room->heights.cells.empty())
        return {};
    const Array2D<std::uint8_t> barriers = barriersOf(room);
    const GridGeometry grid = room.room->geometry();
    std::vector<std::pair<Point, Point>> fences;
    // By axis, line, and place along the line.
    std::set<std::array<int, 3>> sides;
    CellSet::rectangle(barriers.area).forEach([&](Point cell) {
        const std::uint8_t flags = barriers[cell];
        if (!grid.style.isOrthogonal()) {
            for (int side = 0; side < grid.sideCount() / 2; ++side) {
                if ((flags >> side & 1) != 0)
                    fences.emplace_back(rounded(grid.outlineOf(cell)[side]), rounded(grid.outlineOf(cell)[side + 1]));
            }
            return;
        }
        for (const Side side : allSides) {
            const int along = stepTo(side).x == 0 ? 0 : 1;
            if ((flags & flagOf(side)) != 0)
                sides.insert({along, cell[1 - along] + std::max(stepTo(side)[1 - along], 0), cell[along]});
        }
    });
    for (const auto& [along, line, place] : sides) {
        const Point from = (along == 0 ? Point(place, line) : Point(line, place)) * room.room->tileSize;
        const Point to = from + (along == 0 ? Point(1, 0) : Point(0, 1)) * room.room->tileSize;
        if (sides.contains({along, line, place - 1}))
            fences.back().second = to;
        else
            fences.emplace_back(from, to);
    }
    return fences;
}

std::vector<Vec> outlineOf(TerrainShape shape, Size cell)
{
    const Vec end(cell.x, shape == TerrainShape::OneWay ? cell.y / 4.0 : cell.y);
    if (shape == TerrainShape::Solid || shape == TerrainShape::OneWay)
        return {{0, 0}, {end.x, 0}, end, {0, end.y}};
    if (shape == TerrainShape::SlopeLeft || shape == TerrainShape::SlopeRight)
        return {{shape == TerrainShape::SlopeLeft ? 0 : end.x, 0}, end, {0, end.y}};
    return {};
}

std::vector<const Object*> inDrawingOrder(const ObjectLayer& layer, const GridGeometry& grid)
{
    std::vector<const Object*> objects;
    objects.reserve(layer.objects.size());
    for (const Shared<Object>& object : layer.objects)
        objects.push_back(object.get());
    if (layer.sortByY)
        std::ranges::stable_sort(objects, {}, [&grid](const Object* object) {
            return (grid.style.isIsometric() ? grid.toGround(object->position) : object->position).y;
        });
    return objects;
}

} // namespace rw::engines
