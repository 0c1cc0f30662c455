#include "core/render/sheet_edits.h"

#include "core/base/limits.h"
#include "core/edit/art_edits.h"
#include "core/edit/find_uses.h"
#include "core/edit/layer_edits.h"
#include "core/edit/room_edits.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/model/names.h"
#include "core/pixels/sheets.h"
#include "core/render/tile_sheet.h"

#include <algorithm>

namespace rw {

namespace {

using namespace sheets;

Result<AddedAsset> addBlankSheet(const Project& project, const std::string& name, Size cellSize, Size cells,
                                 IdSource& ids)
{
    if (std::min({cellSize.x, cellSize.y, cells.x, cells.y}) < 1
        || std::max(1LL * cellSize.x * cells.x, 1LL * cellSize.y * cells.y) > limits::imageSide)
        return fail("an image must be from 1 to {} pixels a side", limits::imageSide);
    return addImage(project, name, {cellSize * cells}, ids);
}

/// The first after all that are in use or have something drawn on them. It may be in a row that the sheet does not
/// have.
Point firstFreeCell(const Pixels& sheet, const SheetGrid& grid, std::optional<Color> clear,
                    const std::function<bool(Point)>& isInUse)
{
    const int columns = std::max(grid.countIn(sheet.size).x, 1);
    const auto cellOf = [columns](int number) { return Point(number % columns, number / columns); };
    const auto isClear = [clear](Pixel pixel) { return seen(pixel) == 0 || colorOfPixel(pixel) == clear; };
    int number = columns * grid.countIn(sheet.size).y;
    while (number > 0 && !isInUse(cellOf(number - 1))
           && std::ranges::all_of(blockOf(sheet, grid.regionOf(cellOf(number - 1))).cells, isClear))
        --number;
    return cellOf(number);
}

bool isAFrame(const Project& project, const std::string& file, const Rect& region)
{
    bool isShown = false;
    for (const auto& [name, sprite] : project.sprites)
        isShown = isShown || (sprite->file == file && showsPartOf(*sprite, region));
    return isShown;
}

/// The sheet grows if need be.
Pixels withCellCopied(const Pixels& sheet, const SheetGrid& grid, Point from, Point to)
{
    const bool fits = Rect::at({}, grid.countIn(sheet.size)).contains(to);
    return withBlock(fits ? sheet : resized(sheet, glm::max(sheet.size, grid.sizeFor(to + 1))),
                     blockOf(sheet, grid.regionOf(from)), grid.regionOf(to).origin());
}

Result<std::vector<Object>> tracedShapes(const Project& project, const Tileset& tileset, const TileKey& key)
{
    const std::optional<TilePicture> picture = tileset.pictureOf(key);
    RW_TRY(const Pixels pixels, picture ? pixelsOf(project, picture->file) : fail("the tile has no picture"));
    PixelBlock block = blockOf(pixels, picture->region);
    if (tileset.transparent)
        std::ranges::replace(block.cells, pixelOf(*tileset.transparent), 0);
    std::vector<Object> shapes;
    for (std::vector<Vec>& outline : outlinesOf(block)) {
        const Box box = boundsOf(outline);
        const auto isACorner = [&box](Vec point) {
            return (point.x == box.x || point.x == box.right()) && (point.y == box.y || point.y == box.bottom());
        };
        shapes.push_back(outline.size() == 4 && std::ranges::all_of(outline, isACorner)
                             ? Object{.position = box.origin(), .size = box.size()}
                             : Object{.shape = Shape::Polygon, .points = std::move(outline)});
    }
    return shapes;
}

} // namespace

Result<Project> newTileset(const Project& project, const std::string& name, Size tileSize, Size tiles, IdSource& ids)
{
    RW_CHECK(checkNewName("tileset", name, project.tilesets));
    RW_TRY(const AddedAsset image, addBlankSheet(project, name, tileSize, tiles, ids));
    return withArt(
        image.project,
        Tileset{
            .id = ids.next(), .name = name, .tileSize = tileSize, .file = image.file, .imageSize = tileSize * tiles});
}

Result<Project> newSprite(const Project& project, const std::string& name, Size frameSize, int frames, IdSource& ids)
{
    RW_CHECK(checkNewName("sprite", name, project.sprites));
    RW_TRY(const AddedAsset image, addBlankSheet(project, name, frameSize, {frames, 1}, ids));
    Animation idle{"idle"};
    for (int frame = 0; frame < frames; ++frame)
        idle.frames.emplace_back(frame, 0);
    return withArt(
        image.project,
        SpriteSheet{.id = ids.next(), .name = name, .file = image.file, .frameSize = frameSize, .animations = {idle}});
}

Result<Project> roomFromPicture(const Project& project, const Pixels& picture, const std::string& name, Size tileSize,
                                IdSource& ids)
{
    RW_CHECK(checkNewName("tileset", name, project.tilesets));
    RW_TRY(const CutPicture cut, cutIntoTiles(picture, tileSize));
    RW_TRY(const AddedAsset image, addImage(project, name + "-tiles", cut.sheet, ids));
    RW_TRY(Project made, withArt(image.project, Tileset{.id = ids.next(),
                                                        .name = name,
                                                        .tileSize = tileSize,
                                                        .file = image.file,
                                                        .imageSize = cut.sheet.size}));
    RW_TRY(made, newRoom(made, name, cut.cells.area.size(), tileSize, ids));
    const Grid<TileCell> cells =
        Grid<TileCell>::fromRows(cut.cells.area.size(), [&cut](int y, std::span<TileCell> row) {
            std::copy_n(&cut.cells[{0, y}], row.size(), row.begin());
        });
    const std::vector<Shared<Layer>>& layers = made.room(name)->layers;
    const auto plain = std::ranges::find_if(layers, [](const Shared<Layer>& layer) {
        return layer->as<TileLayer>() && layer->as<TileLayer>()->rules.empty() && !layer->as<TileLayer>()->cellSize;
    });
    if (plain == layers.end())
        return addLayer(
            made, name,
            {.id = ids.next(), .name = "Picture", .content = TileLayer{.legend = {{name}}, .cells = cells}});
    return changeLayer(made, name, (*plain)->id, [&](Layer& layer) {
        std::get<TileLayer>(layer.content).legend = {{name}};
        std::get<TileLayer>(layer.content).cells = cells;
        return Result<>();
    });
}

Result<Project> resizedImage(const Project& project, const std::string& file, Size size)
{
    RW_TRY(const Pixels pixels, pixelsOf(project, file));
    if (isAFrame(project, file, Rect::between({size.x, 0}, pixels.size))
        || isAFrame(project, file, Rect::between({0, size.y}, pixels.size)))
        return fail("that would cut into the frames of a sprite; change those first");
    return withPixels(project, file, resized(pixels, size));
}

Result<Project> grownSheet(const Project& project, const std::string& file, const SheetGrid& grid, Size by)
{
    RW_TRY(const Pixels pixels, pixelsOf(project, file));
    return withPixels(project, file, resized(pixels, pixels.size + by * (grid.cellSize + grid.spacing)));
}

Result<AddedTiles> duplicateTile(const Project& project, const std::string& tileset, Point cell)
{
    RW_TRY(Sheet sheet, sheetOf(project, tileset));
    Point copy = firstFreeCell(sheet.pixels, sheet.grid, sheet.tileset.transparent, [&](Point place) {
        return place == cell || sheet.tileset.details(keyAt(place))
               || isAFrame(project, sheet.tileset.file, sheet.grid.regionOf(place));
    });
    // A tile with nothing drawn on it may have been painted all the same.
    while (!findUses(project, Tile{tileset, keyAt(copy)}).empty())
        copy = copy.x + 1 < sheet.cells().x ? copy + Point(1, 0) : Point(0, copy.y + 1);
    sheet.pixels = withCellCopied(sheet.pixels, sheet.grid, cell, copy);
    if (const TileDetails* details = sheet.tileset.details(keyAt(cell))) {
        TileDetails still = *details;
        still.frames.clear();
        if (still != TileDetails{})
            sheet.tileset.tiles[keyAt(copy)] = std::move(still);
    }
    RW_TRY(Project added, sheet.keptIn(project));
    return AddedTiles{std::move(added), copy};
}

Result<AddedTiles> addAutoTileSet(const Project& project, const std::string& tileset, std::span<const Point> pieces,
                                  const std::string& terrain, IdSource& ids)
{
    if (pieces.size() != 5)
        return fail("choose five tiles, in this order: an island, an upright strip, a strip across, four inner "
                    "corners, and the middle");
    RW_TRY(Sheet sheet, sheetOf(project, tileset));
    std::vector<PixelBlock> blocks;
    for (const Point piece : pieces)
        blocks.push_back(blockOf(sheet.pixels, sheet.grid.regionOf(piece)));
    const BlockLayout& layout =
        *std::ranges::find(blockLayouts(), sheet.cells().x >= 12 ? Size(12, 4) : Size(7, 7), &BlockLayout::size);
    const Point first(0, sheet.cells().y);
    sheet.makeRoomFor(first + layout.size());
    CellSet::rectangle(Rect::at({}, layout.size())).forEach([&](Point place) {
        if (layout.isFilled(place, {}))
            sheet.pixels =
                withBlock(std::move(sheet.pixels), assembledTile(layout, place, std::span<const PixelBlock, 5>(blocks)),
                          sheet.grid.regionOf(first + place).origin());
    });
    RW_TRY(Project added, sheet.keptIn(project));
    RW_TRY(added, withArt(added, RuleSet{.id = ids.next(),
                                         .name = unusedArtName(added, ArtKind::RuleSet, tileset),
                                         .rules = rulesFromBlock(layout, {tileset, keyAt(first)}, terrain, ids)}));
    return AddedTiles{std::move(added), first};
}

Result<AddedTiles> duplicateFrame(const Project& project, const SpriteSheet& sprite, Point cell)
{
    RW_TRY(const Pixels pixels, pixelsOf(project, sprite.file));
    const SheetGrid grid{sprite.frameSize, sprite.margin, sprite.spacing};
    const Point copy = firstFreeCell(pixels, grid, {}, [&](Point place) {
        return place == cell || isAFrame(project, sprite.file, grid.regionOf(place));
    });
    // A strip grows to the right.
    const Point place = grid.countIn(pixels.size).y == 1 && copy.y == 1 ? Point(grid.countIn(pixels.size).x, 0) : copy;
    RW_TRY(Project added, withPixels(project, sprite.file, withCellCopied(pixels, grid, cell, place)));
    return AddedTiles{std::move(added), place};
}

void setShapes(TileDetails& tile, std::vector<Object> shapes)
{
    tile.shapes = std::move(shapes);
    if (!tile.extras[tiled::notesKey].find(tiled::keptElements))
        return;
    Json others = Json::array();
    for (const Json& element : tile.extras[tiled::notesKey][tiled::keptElements].items()) {
        if (!element.text().starts_with("<objectgroup"))
            others.push(element);
    }
    tile.extras.edit(tiled::notesKey).set(tiled::keptElements, std::move(others));
}

Result<Project> withShapesTraced(const Project& project, const std::string& tileset, std::span<const TileKey> keys)
{
    if (!project.tileset(tileset))
        return fail("there is no tileset '{}'", tileset);
    Tileset traced = *project.tileset(tileset);
    for (const TileKey& key : keys) {
        RW_TRY(std::vector<Object> shapes, tracedShapes(project, traced, key));
        setShapes(traced.tiles[key], std::move(shapes));
    }
    return withArt(project, std::move(traced));
}

} // namespace rw
