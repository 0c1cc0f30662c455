#include "core/render/room_pixels.h"

#include "core/edit/paint_edits.h"
#include "core/foreign/linked.h"
#include "core/render/image_edits.h"
#include "core/render/sheet_edits.h"
#include "core/resolve/auto_tiles.h"

#include <ranges>

namespace rw {

namespace {

/// Finds what is under the pixels of one area.
class SourceFinder {
public:
    SourceFinder(const ResolvedRoom& room, Id first, const Rect& area) : m_room(room)
    {
        for (const ResolvedLayer& layer : std::views::reverse(room.layers)) {
            if (!layer.layer->as<TileLayer>() || !layer.look.visible)
                continue;
            const Rect own = area.moved(-rounded(layer.look.offset)).grown(room.overhang + room.lift);
            Candidate candidate{&layer, shownTiles(room, layer, layer.grid.cellsUnder(own).intersected(layer.cells))};
            for (const LooseTile& loose : layer.layer->as<TileLayer>()->loose) {
                if (Rect::at(loose.position, layer.cellSize).overlaps(own))
                    candidate.loose.push_back(loose);
            }
            m_layers.insert(layer.layer->id == first ? m_layers.begin() : m_layers.end(), std::move(candidate));
        }
    }

    std::optional<PixelSource> at(Point pixel) const
    {
        for (const Candidate& each : m_layers) {
            const Point own = pixel - rounded(each.layer->look.offset);
            for (const LooseTile& loose : std::views::reverse(each.loose)) {
                if (std::optional<PixelSource> source = inTile(each, loose.tile, own - loose.position))
                    return source;
            }
            // A tile that is larger than its cell reaches into others.
            const Rect near = each.layer->grid.cellsUnder(Rect::at(own, Size(1)).grown(m_room.overhang + m_room.lift))
                                  .intersected(each.shown.tiles.area);
            for (int index = near.empty() ? 0 : near.width * near.height; index-- > 0;) {
                const Point cell = near.origin() + Point(index % near.width, index / near.width);
                if (std::optional<PixelSource> source = inTile(each, each.shown.tiles[cell],
                                                               own - each.layer->grid.boxOf(cell).origin()
                                                                   - rounded(m_room.room->relief().liftOf(cell)))) {
                    source->cell = cell;
                    return source;
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Candidate {
        const ResolvedLayer* layer;
        ShownTiles shown;
        std::vector<LooseTile> loose{};
    };

    /// `at` is from the top left of its cell.
    std::optional<PixelSource> inTile(const Candidate& own, TileCell cell, Point at) const
    {
        // No pixel of a turned hexagon is just one of its tile's.
        if (cell.source == 0 || (m_room.room->grid.isHexagonal() && hexagonTurnOf(cell.flips) != 0))
            return std::nullopt;
        const TileSource& source = own.shown.legend[cell.source - 1];
        const Tile tile{source.tileset, {source.image, cell.row, cell.column}, cell.flips};
        const Shared<Tileset>* tileset = m_room.tilesets.find(tile.tileset);
        const std::optional<TilePicture> picture = tileset ? (*tileset)->pictureOf(tile.key) : std::nullopt;
        if (!picture)
            return std::nullopt;
        const bool isTurned = (cell.flips & flipDiagonal) != 0;
        const Size size = isTurned ? Size(picture->region.height, picture->region.width) : picture->region.size();
        at -= (*tileset)->offset + Point(0, own.layer->cellSize.y - size.y);
        if (!Rect::at({}, size).contains(at))
            return std::nullopt;
        at = {(cell.flips & flipHorizontal) != 0 ? size.x - 1 - at.x : at.x,
              (cell.flips & flipVertical) != 0 ? size.y - 1 - at.y : at.y};
        return PixelSource{picture->file, picture->region.origin() + (isTurned ? Point(at.y, at.x) : at),
                           picture->region, tile, own.layer->layer->id};
    }

    const ResolvedRoom& m_room;
    std::vector<Candidate> m_layers;
};

} // namespace

std::optional<PixelSource> sourceAt(const ResolvedRoom& room, Id layer, Point pixel)
{
    return SourceFinder(room, layer, Rect::at(pixel, Size(1))).at(pixel);
}

Result<Project> drawOnTiles(Project project, const ResolvedRoom& room, Id layer, const CellSet& pixels, const Ink& ink)
{
    const SourceFinder finder(room, layer, pixels.bounds());
    std::map<std::string, std::vector<Point>> byFile;
    pixels.forEach([&](Point pixel) {
        if (const std::optional<PixelSource> source = finder.at(pixel))
            byFile[source->file].push_back(source->pixel);
    });
    for (const auto& [file, own] : byFile) {
        RW_TRY(Pixels image, pixelsOf(project, file));
        RW_TRY(project, withPixels(project, file, painted(std::move(image), CellSet::of(own), ink)));
    }
    return project;
}

Result<Project> fillTile(const Project& project, const ResolvedRoom& room, Id layer, Point pixel, bool joined,
                         const Ink& ink)
{
    const std::optional<PixelSource> source = sourceAt(room, layer, pixel);
    if (!source)
        return project;
    RW_TRY(const Pixels image, pixelsOf(project, source->file));
    return withPixels(project, source->file,
                      painted(image, pixelsLike(image, source->pixel, source->region, joined), ink));
}

Result<Project> withOwnTiles(Project project, const ResolvedRoom& room, Id layer, const CellSet& pixels,
                             const std::function<bool(const PixelSource&)>& isItsOwn)
{
    const SourceFinder finder(room, layer, pixels.bounds());
    std::set<std::tuple<Id, int, int>> seenCells;
    std::vector<PixelSource> sources;
    pixels.forEach([&](Point pixel) {
        if (const std::optional<PixelSource> source = finder.at(pixel);
            source && (!source->cell || seenCells.emplace(source->layer, source->cell->x, source->cell->y).second))
            sources.push_back(*source);
    });
    for (const PixelSource& source : sources) {
        if (const Layer* own = room.room->layer(source.layer); !source.cell || (own && linkOf(*own)["isAuto"].isTrue()))
            return fail("a tile here is {}, and cannot have a copy of its own; switch off Make new tiles",
                        source.cell ? "chosen by LDtk's rules" : "stacked or off the grid");
        if (isItsOwn(source))
            continue;
        RW_TRY(const AddedTiles added,
               duplicateTile(project, source.tile.tileset, {source.tile.key.column, source.tile.key.row}));
        RW_TRY(
            project,
            paintTiles(added.project, room.room->name, source.layer, {&*source.cell, 1},
                       Tile{source.tile.tileset, {.row = added.first.y, .column = added.first.x}, source.tile.flips}));
    }
    return project;
}

} // namespace rw
